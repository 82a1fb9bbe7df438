# Shows the loader at work: GEMWRIGHT_LEVELS=levels.json godot3-server --path . --script print_levels.gd
extends SceneTree

const GemwrightLevels = preload("gemwright_levels.gd")


func _init():
	var loader := GemwrightLevels.new()
	if not loader.load_file(OS.get_environment("GEMWRIGHT_LEVELS")):
		printerr(loader.error)
		OS.exit_code = 1
	for level in loader.levels:
		print("%s: %dx%d, %d %s, seed %d" % [level.id, level.width, level.height, level.budget, level.budget_unit, level.seed])
		for row in level.height:
			for column in level.width:
				var token := GemwrightLevels.at(level, "pieces", column, row)
				var obstacle = GemwrightLevels.obstacle(level, token)
				if obstacle:
					print("  %s with %s hits at column %d, row %d" % [obstacle.name, GemwrightLevels.hits(token), column, row])
	quit()
