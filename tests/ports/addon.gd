# Tries what only Godot has, and the example's animation: godot --script addon.gd -- LEVELS
extends SceneTree

const Board := preload("res://example/board.gd")


func _init() -> void:
	var text := FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])
	try_calls(text)
	var levels := GemwrightLevels.read(text)
	for index in levels.count():
		print("%s: %s" % [levels.id(index), animation_fault(levels.new_game(index, 7))])
	quit()


# Godot calls in one way where it knows the types, and in another where it does not.
func try_calls(text: String) -> void:
	var levels := GemwrightLevels.read(text)
	var game := levels.new_game(0, 4294967295)
	var untyped: Object = levels
	print("no such level: ", levels.new_game(-1, 1) == null and untyped.call("new_game", -1, 1) == null)
	print("a float and a StringName: ", game.call("cell", &"terrain", 0.0) == game.cell("terrain", 0))
	print("a large number does not wrap: ", game.cell("terrain", 1 << 32) == "")
	print("an empty game is harmless: ", GemwrightGame.new().width() == 0)
	var watched: Array[WeakRef] = [weakref(levels), weakref(game.copy()), weakref(game.call("copy"))]
	levels = null
	untyped = null
	print("a game outlives its levels: ", game.play(game.hint(), -1))
	print("objects are freed: ", watched.all(func(one: WeakRef) -> bool: return one.get_ref() == null))


func animation_fault(game: GemwrightGame) -> String:
	var board := Board.new()
	var fault := ""
	board.show_game(game)
	while fault == "" and game.moves_made() < 12 and game.play(game.hint(), -1):
		board.animate()
		while board.advance():
			pass
		for layer in Board.LAYERS:
			for cell in game.width() * game.height():
				var shown := board.token_at(layer, cell)
				if shown != game.cell(layer, cell):
					fault = "move %d, %s %d: “%s” for “%s”" % [game.moves_made(), layer, cell, shown, game.cell(layer, cell)]
				elif shown != "" and board.art.pictures(game, layer, shown).has(null):
					fault = "“%s” has no picture" % shown
	board.free()
	return fault if fault != "" else "shown rightly"
