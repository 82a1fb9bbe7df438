# Repeats a file of calls through the addon, as calls.py describes: godot --script player.gd -- CALLS ANSWERS
extends SceneTree


func _init() -> void:
	var paths := OS.get_cmdline_user_args()
	var owners := {"library": Gemwright.new(), "levels": GemwrightLevels.new(), "game": GemwrightGame.new()}
	var answers := FileAccess.open(paths[1], FileAccess.WRITE)
	for record in FileAccess.get_file_as_string(paths[0]).split("\u001e", false):
		var fields := record.split("\u001f")
		var arguments := []
		for field in fields.slice(2):
			arguments.append(field.substr(1))
			if field[0] == "n":
				arguments[-1] = field.substr(1).to_int()
		var receiver: Object = owners[fields[0]]
		var result: Variant = receiver.callv(fields[1], arguments)
		if result is Object:
			owners["game" if result is GemwrightGame else "levels"] = result
			result = 1
		elif result is bool:
			result = 1 if result else 0
		answers.store_string(("" if result == null else str(result)) + "\u001e")
	answers.close()
	quit()
