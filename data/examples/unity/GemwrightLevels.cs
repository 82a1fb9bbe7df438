// Reads Gemwright's resolved form with Unity's JsonUtility. docs/resolved.md describes the fields.
//
// This file has not been run in Unity. A test only compares its fields with the keys that Gemwright writes.
//
//   var levels = Gemwright.LevelFile.Parse(Resources.Load<TextAsset>("levels").text).levels;
using System;
using UnityEngine;

namespace Gemwright
{
    [Serializable]
    public class LevelFile
    {
        public int resolved, rules_version;
        public string name;
        public Level[] levels;

        public static LevelFile Parse(string json)
        {
            LevelFile file = JsonUtility.FromJson<LevelFile>(json);
            if (file == null || file.resolved != 1)
                throw new FormatException("This is not version 1 of Gemwright's resolved form.");
            return file;
        }
    }

    public partial class Level
    {
        public int Cell(int column, int row) => column + row * width;

        // What a layer such as `marks` holds in a cell. A layer that the level does not use is empty, and gives "".
        public string At(string[] layer, int column, int row) => layer.Length > 0 ? layer[Cell(column, row)] : "";

        // The studio's own properties of the level and of a cell, in a class with a field for each.
        public T Properties<T>() => JsonUtility.FromJson<T>(properties == "" ? "{}" : properties);

        public T PropertiesAt<T>(int column, int row) => JsonUtility.FromJson<T>(
            Array.Find(cell_properties, entry => entry.cell == Cell(column, row))?.properties ?? "{}");

        // The obstacle that a token such as "I2" or "Cu1:3x2:r" names, or null. Only an obstacle's token has hits,
        // which follow its symbol.
        public Obstacle ObstacleOf(string token)
        {
            int hits = token.IndexOfAny("0123456789".ToCharArray());
            return hits > 0 ? Array.Find(obstacles, entry => entry.symbol == token.Substring(0, hits)) : null;
        }
    }

    // BEGIN GENERATED classes
    [Serializable]
    public partial class Level
    {
        public string id;
        public string name = "";
        public string chapter = "";
        public string rules = "swap";
        public long seed;
        public string randomness = "fresh";
        public Special[] specials = { };
        public Combination[] combinations = { };
        public Obstacle[] obstacles;
        public string budget_unit = "moves";
        public int budget;
        public string ends = "objectives";
        public Objective[] objectives;
        public Drop[] drops;
        public string expected = "";
        public string stars_by = "score";
        public int[] stars = { };
        public int width;
        public int height;
        public string[] terrain;
        public string[] pieces = { };
        public string[] under = { };
        public string[] over = { };
        public string[] marks = { };
        public string[] buried = { };
        public string[] edges_right = { };
        public string[] edges_below = { };
        public string[] gravity = { };
        public Portal[] portals = { };
        public int[] fences_right = { };
        public int[] fences_below = { };
        public Conveyor[] conveyors = { };
        public Spawner[] spawners;
        public SpawnRule[] spawn_rules = { };
        public int[] exits;
        public int exits_follow_tilt = 0;
        public int items_every = 0;
        public int items_max = 0;
        public Options options = new Options();
        public Step[] tutorial = { };
        public string properties = "";
        public CellProperties[] cell_properties = { };
    }

    [Serializable]
    public partial class Special
    {
        public string name;
        public string title = "";
        public string[] earned_by = { };
        public int optional = 0;
        public int colored = 1;
        public string[] fired_by = { "match", "blast" };
        public Blast[] blasts;
        public string art = "";
    }

    [Serializable]
    public partial class Blast
    {
        public string effect;
        public string area = "itself";
        public int reach = 1;
        public int width = 1;
        public string pattern = "";
        public string with = "anything";
        public int random_color = 0;
        public int pick = 0;
        public int from_both = 0;
        public int hits_beside = 0;
        public int flights = 1;
        public string what = "";
        public int later = 0;
    }

    [Serializable]
    public partial class Combination
    {
        public string first;
        public string second = "";
        public Blast[] blasts;
    }

    [Serializable]
    public partial class Obstacle
    {
        public string sort = "obstacle";
        public string name;
        public string symbol;
        public string behavior = "blocker";
        public string layer;
        public int most_hits = 1;
        public string[] hit_by;
        public string[] hit_colors = { };
        public string[] blocks = { };
        public int falls = 0;
        public int permanent = 0;
        public int large = 0;
        public int countdown = 0;
        public string becomes = "";
        public string yields = "";
        public int countdown_every = 1;
        public string[] parameters = { };
        public int count = 0;
        public string direction = "up";
        public int hits_by_cell = 0;
        public Stage[] stages = { };
        public Rule[] rules = { };
        public string rarity = "common";
        public string color = "";
        public string art = "";
        public Tier[] tiers = { };
        public int cap;
        public int every;
        public int rest;
    }

    [Serializable]
    public partial class Stage
    {
        public string name = "";
        public int at_hits = -1;
        public string[] hit_by = { };
        public string[] hit_colors = { };
        public string color = "";
        public string art = "";
    }

    [Serializable]
    public partial class Rule
    {
        public string on;
        public string of = "";
        public string scope = "each";
        public Condition[] conditions = { };
        public Effect[] effects;
    }

    [Serializable]
    public partial class Condition
    {
        public string test;
        public string area = "itself";
        public int reach = 1;
        public string pattern = "";
        public string with = "anything";
        public string of = "";
        public int stage = 0;
        public int least = 0;
        public int most = -1;
        public int moves;
        public int percent;
        public string[] colors = { };
        public string what;
    }

    [Serializable]
    public partial class Effect
    {
        public string effect;
        public string cause = "blast";
        public string what;
        public int hits = 0;
        public int amount = 1;
        public string color = "trigger";
        public int by = 1;
        public int to = -1;
        public string area = "itself";
        public int reach = 1;
        public string pattern = "";
        public string with = "anything";
        public string of = "";
        public int stage = 0;
        public int pick = 0;
        public int by_need = 0;
        public int trades = 0;
        public int weight = 0;
    }

    [Serializable]
    public partial class Tier
    {
        public string name = "";
        public string art = "";
    }

    [Serializable]
    public partial class Objective
    {
        public string type;
        public string target;
        public int tier = 0;
        public string first = "";
        public string second = "";
        public int count;
    }

    [Serializable]
    public partial class Drop
    {
        public string name;
        public int weight;
    }

    [Serializable]
    public partial class Portal
    {
        public int from;
        public int to;
    }

    [Serializable]
    public partial class Conveyor
    {
        public int[] path;
        public int falls = 1;
    }

    [Serializable]
    public partial class Spawner
    {
        public int cell;
        public Drop[] drops;
        public string[] queue = { };
        public int repeat = 0;
        public int items = 0;
        public string special = "";
        public int special_every = 0;
        public int special_max = 0;
        public int every = 0;
        public int tier = 0;
    }

    [Serializable]
    public partial class SpawnRule
    {
        public string what = "";
        public string mark = "";
        public int[] cells = { };
        public int least = 0;
        public int most = 0;
        public int every = 0;
        public int pieces = 0;
        public int percent = 0;
        public int total = 0;
    }

    [Serializable]
    public partial class Options
    {
        public string on_stuck = "shuffle";
        public int diagonal = 1;
        public string special_set = "";
        public string[] specials = { "line", "bomb", "rainbow" };
        public string line_direction = "across";
        public int calm_drops = 0;
        public int rainbow_after = 0;
        public int color_tolerance_millionths = 80000;
        public int score_piece = 20;
        public int score_hit = 50;
        public int score_item = 500;
        public int score_move_left = 200;
        public int think_ms = 2000;
        public int beat_ms = 250;
        public int group_smallest = 2;
        public int group_line = 5;
        public int group_bomb = 7;
        public int group_homing = 0;
        public int group_rainbow = 9;
        public int must_match = 0;
        public int waiting = 3;
        public int tier_skip = 0;
        public int critical_millionths = 0;
    }

    [Serializable]
    public partial class Step
    {
        public string move;
        public string text = "";
    }

    [Serializable]
    public partial class CellProperties
    {
        public int cell;
        public string properties;
    }
    // END GENERATED
}
