# Reads Gemwright's resolved form in Godot 3. Each level is a Dictionary with the keys that docs/resolved.md lists.
extends Reference

const RESOLVED_VERSION = 1

# What an object has for a key that its file leaves out, by the key under which the object stands.
# BEGIN GENERATED defaults
const DEFAULTS = {
	"levels": {
		"name": "",
		"chapter": "",
		"rules": "swap",
		"randomness": "fresh",
		"specials": [],
		"combinations": [],
		"budget_unit": "moves",
		"ends": "objectives",
		"expected": "",
		"stars_by": "score",
		"stars": [],
		"pieces": [],
		"under": [],
		"over": [],
		"marks": [],
		"buried": [],
		"edges_right": [],
		"edges_below": [],
		"gravity": [],
		"portals": [],
		"fences_right": [],
		"fences_below": [],
		"conveyors": [],
		"spawn_rules": [],
		"exits_follow_tilt": 0,
		"items_every": 0,
		"items_max": 0,
		"options": {},
		"tutorial": [],
		"properties": "",
		"cell_properties": [],
	},
	"specials": {
		"title": "",
		"earned_by": [],
		"optional": 0,
		"colored": 1,
		"fired_by": ["match", "blast"],
		"art": "",
	},
	"blasts": {
		"area": "itself",
		"reach": 1,
		"width": 1,
		"pattern": "",
		"with": "anything",
		"random_color": 0,
		"pick": 0,
		"from_both": 0,
		"hits_beside": 0,
		"flights": 1,
		"what": "",
		"later": 0,
	},
	"combinations": {
		"second": "",
	},
	"obstacles": {
		"sort": "obstacle",
		"behavior": "blocker",
		"most_hits": 1,
		"hit_colors": [],
		"blocks": [],
		"falls": 0,
		"permanent": 0,
		"large": 0,
		"countdown": 0,
		"becomes": "",
		"yields": "",
		"countdown_every": 1,
		"parameters": [],
		"count": 0,
		"direction": "up",
		"hits_by_cell": 0,
		"stages": [],
		"rules": [],
		"rarity": "common",
		"color": "",
		"art": "",
		"tiers": [],
	},
	"stages": {
		"name": "",
		"at_hits": -1,
		"hit_by": [],
		"hit_colors": [],
		"color": "",
		"art": "",
	},
	"rules": {
		"of": "",
		"scope": "each",
		"conditions": [],
	},
	"conditions": {
		"area": "itself",
		"reach": 1,
		"pattern": "",
		"with": "anything",
		"of": "",
		"stage": 0,
		"least": 0,
		"most": -1,
		"colors": [],
	},
	"effects": {
		"cause": "blast",
		"hits": 0,
		"amount": 1,
		"color": "trigger",
		"by": 1,
		"to": -1,
		"area": "itself",
		"reach": 1,
		"pattern": "",
		"with": "anything",
		"of": "",
		"stage": 0,
		"pick": 0,
		"by_need": 0,
		"trades": 0,
		"weight": 0,
	},
	"tiers": {
		"name": "",
		"art": "",
	},
	"objectives": {
		"tier": 0,
		"first": "",
		"second": "",
	},
	"conveyors": {
		"falls": 1,
	},
	"spawners": {
		"queue": [],
		"repeat": 0,
		"items": 0,
		"special": "",
		"special_every": 0,
		"special_max": 0,
		"every": 0,
		"tier": 0,
	},
	"spawn_rules": {
		"what": "",
		"mark": "",
		"cells": [],
		"least": 0,
		"most": 0,
		"every": 0,
		"pieces": 0,
		"percent": 0,
		"total": 0,
	},
	"options": {
		"on_stuck": "shuffle",
		"diagonal": 1,
		"special_set": "",
		"specials": ["line", "bomb", "rainbow"],
		"line_direction": "across",
		"calm_drops": 0,
		"rainbow_after": 0,
		"color_tolerance_millionths": 80000,
		"score_piece": 20,
		"score_hit": 50,
		"score_item": 500,
		"score_move_left": 200,
		"think_ms": 2000,
		"beat_ms": 250,
		"group_smallest": 2,
		"group_line": 5,
		"group_bomb": 7,
		"group_homing": 0,
		"group_rainbow": 9,
		"must_match": 0,
		"waiting": 3,
		"tier_skip": 0,
		"critical_millionths": 0,
	},
	"tutorial": {
		"text": "",
	},
}
# END GENERATED

var error := ""
var levels := []


# Returns whether it could; `error` says why not.
func load_file(path: String) -> bool:
	levels = []
	var file := File.new()
	if file.open(path, File.READ) != OK:
		error = "cannot open " + path
		return false
	var parsed := JSON.parse(file.get_as_text())
	file.close()
	if typeof(parsed.result) != TYPE_DICTIONARY or parsed.result.get("resolved") != RESOLVED_VERSION:
		error = "%s is not in version %d of the resolved form" % [path, RESOLVED_VERSION]
		return false
	error = ""
	levels = _complete(parsed.result.levels, "levels")
	return true


# What a layer such as "terrain", "pieces" or "marks" holds in a cell. A layer that the level does not use gives "".
static func at(level: Dictionary, layer: String, column: int, row: int) -> String:
	return level[layer][column + row * level.width] if level[layer] else ""


# The studio's own properties of a level, and of one of its cells.
static func properties(level: Dictionary):
	return parse_json(level.properties) if level.properties else {}


static func properties_at(level: Dictionary, column: int, row: int) -> Dictionary:
	for entry in level.cell_properties:
		if entry.cell == column + row * level.width:
			return parse_json(entry.properties)
	return {}


# The entry of `obstacles` that a token such as "I2" or "Cu1:3x2:r" names, or null. Only an obstacle's token has hits.
static func obstacle(level: Dictionary, token: String):
	var symbol := token.split(":")[0].rstrip("0123456789")
	for entry in level.obstacles:
		if hits(token) > 0 and entry.symbol == symbol:
			return entry
	return null


# The number after the symbol, or 0. Parameters may follow it, each after a colon.
static func hits(token: String) -> int:
	return token.split(":")[0].to_int()


# Adds the defaults, and turns numbers into integers, since Godot reads each as a float.
static func _complete(value, name: String):
	if typeof(value) == TYPE_REAL:
		return int(value)
	if typeof(value) == TYPE_ARRAY:
		for index in value.size():
			value[index] = _complete(value[index], name)
	if typeof(value) == TYPE_DICTIONARY:
		var defaults: Dictionary = DEFAULTS.get(name, {}).duplicate(true)
		for key in defaults:
			if not value.has(key):
				value[key] = defaults[key]
		for key in value:
			value[key] = _complete(value[key], key)
	return value
