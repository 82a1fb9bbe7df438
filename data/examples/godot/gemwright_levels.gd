# Reads Gemwright's resolved form in Godot 3. Each level is a Dictionary with the keys that docs/game.md lists.
extends Reference

const RESOLVED_VERSION = 1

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
	levels = _with_integers(parsed.result.levels)
	return true


# What a layer ("terrain", "pieces", "under", "over" or "gravity") holds in a cell.
static func at(level: Dictionary, layer: String, column: int, row: int) -> String:
	return level[layer][column + row * level.width]


# The entry of `obstacles` that a token such as "I2" names, or null. The token's last character is its hits.
static func obstacle(level: Dictionary, token: String):
	for entry in level.obstacles:
		if token.left(token.length() - 1) == entry.symbol:
			return entry
	return null


# Godot reads every JSON number as a float.
static func _with_integers(value):
	if typeof(value) == TYPE_REAL:
		return int(value)
	if typeof(value) == TYPE_ARRAY:
		for index in value.size():
			value[index] = _with_integers(value[index])
	if typeof(value) == TYPE_DICTIONARY:
		for key in value:
			value[key] = _with_integers(value[key])
	return value
