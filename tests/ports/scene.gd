# Runs the example, and says what it shows whenever that changes, with the places on screen of a good move.
extends SceneTree

const Main := preload("res://example/main.gd")
const Scene := preload("res://example/main.tscn")

var main: Main = Scene.instantiate()
var said := ""


func _initialize() -> void:
	root.add_child(main)


func _process(_seconds: float) -> bool:
	if not main.is_node_ready() or main.board.busy:
		return false
	var message: Label = main.get_node("%Message")
	var state := {"message": message.text}
	if main.game:
		var points := []
		for cell in main.game.hint().split("-") if main.game.status() == "playing" else PackedStringArray():
			var number := cell.unicode_at(0) - 65 + (cell.substr(1).to_int() - 1) * main.game.width()
			var point := main.board.get_screen_position() + main.board.center_of(number)
			points.append([int(point.x), int(point.y)])
		state.merge({"id": main.levels.id(main.index), "moves": main.game.moves_made(), "hint": points})
	if JSON.stringify(state) != said:
		said = JSON.stringify(state)
		printerr(said)
	return false
