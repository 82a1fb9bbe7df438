// Reads Gemwright's resolved form with Unity's JsonUtility. docs/game.md describes the fields.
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

    [Serializable]
    public class Level
    {
        public string id, name, chapter, expected, rules, randomness, budget_unit, ends, stars_by, properties;
        public long seed;
        public int budget, width, height, items_every, items_max, exits_follow_tilt;
        public int[] stars, fences_right, fences_below, exits;
        public string[] terrain, pieces, under, over, gravity;
        public Obstacle[] obstacles;
        public Objective[] objectives;
        public Drop[] drops;
        public Portal[] portals;
        public Spawner[] spawners;
        public Options options;
        public Step[] tutorial;

        public int Cell(int column, int row) => column + row * width;

        // The obstacle that a token such as "I2" names, or null. The token's last character is its hits.
        public Obstacle ObstacleOf(string token) =>
            Array.Find(obstacles, entry => token.Length > 1 && entry.symbol == token.Substring(0, token.Length - 1));
    }

    [Serializable]
    public class Obstacle
    {
        public string name, symbol, sort, behavior, layer, becomes, yields, rarity, color, art;
        public int most_hits, falls, permanent, large, countdown, countdown_every, cap, every, rest;
        public string[] hit_by, hit_colors;
        public Tier[] tiers;
    }

    [Serializable]
    public class Tier
    {
        public string name, art;
    }

    [Serializable]
    public class Step
    {
        public string move, text;
    }

    [Serializable]
    public class Objective
    {
        public string type, target;
        public int tier, count;
    }

    [Serializable]
    public class Drop
    {
        public string name;
        public int weight;
    }

    [Serializable]
    public class Portal
    {
        public int from, to;
    }

    [Serializable]
    public class Spawner
    {
        public int cell, repeat, items, special_every, special_max, every, tier;
        public string special;
        public string[] queue;
        public Drop[] drops;
    }

    [Serializable]
    public class Options
    {
        public string line_direction, on_stuck;
        public string[] specials;
        public int diagonal, calm_drops, rainbow_after, color_tolerance_millionths, think_ms, beat_ms;
        public int score_piece, score_hit, score_item, score_move_left;
        public int must_match, waiting, tier_skip, critical_millionths;
    }
}
