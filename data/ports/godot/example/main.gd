# A small game on the Gemwright addon.
#
#   godot --path . -- FOLDER      plays FOLDER/current.json, and starts again whenever the editor sends a level there
#   godot --path . -- FILE.json   plays the levels that `gemwright export` wrote
#
# A second argument names the library's folder, for its art. Without arguments, it watches the project's folder "sent".
extends MarginContainer

const Board := preload("board.gd")
const WATCH_SECONDS := 0.1
const ENDINGS := {"won": "Well done!", "stuck": "No moves are left."}
const ARROWS := {KEY_LEFT: "left", KEY_RIGHT: "right", KEY_UP: "up", KEY_DOWN: "down"}

## The folder that Send to Game writes to, or an exported file.
@export var source := "res://sent"
## The folder of the library, which has its own names and art.
@export var library := ""

var levels: GemwrightLevels
var game: GemwrightGame
var index := 0
var problem := ""

var _text := ""
var _since_read := WATCH_SECONDS
var _thought := 0.0

@onready var board: Board = %Board
@onready var _title: Label = %Title
@onready var _budget: Label = %Budget
@onready var _goals: Label = %Goals
@onready var _panel: Control = %Panel
@onready var _message: Label = %Message


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	source = arguments[0] if arguments.size() > 0 else source
	board.art.library = arguments[1] if arguments.size() > 1 else library
	# So that there is a folder to choose in the editor.
	if not source.ends_with(".json"):
		DirAccess.make_dir_recursive_absolute(ProjectSettings.globalize_path(source))
	board.pressed.connect(_play_on)
	board.gesture.connect(play_any)


func _process(seconds: float) -> void:
	_since_read += seconds
	if _since_read >= WATCH_SECONDS and (_text == "" or not source.ends_with(".json")):
		_since_read = 0.0
		_read(source if source.ends_with(".json") else source.path_join("current.json"))
	if _can_move():
		_thought += seconds
		if game.milliseconds_left() >= 0 and _thought * 1000 >= game.milliseconds_left():
			game.time_out()
	if not board.busy:
		_show_figures()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed or key.echo or levels == null:
		return
	if key.keycode == KEY_R:
		begin(index)
	elif key.keycode == KEY_N:
		begin(index + 1)
	elif key.keycode == KEY_H and game:
		play_any([game.hint()])
	elif key.keycode in ARROWS:
		play_any([ARROWS[key.keycode]])


func begin(wanted: int) -> void:
	index = wanted % levels.count()
	game = levels.new_game(index, randi())
	problem = "" if game else "This level cannot be dealt."
	_thought = 0.0
	_title.text = levels.name(index) if levels.name(index) != "" else levels.id(index)
	board.art.begin_level(levels, index)
	board.generators = levels.rules(index) == "merge"
	board.show_game(game)


## Makes the first of these moves that is legal. So one gesture serves every rule set.
func play_any(moves: PackedStringArray) -> void:
	for move in moves:
		if _can_move() and game.play(move, int(_thought * 1000)):
			_thought = 0.0
			board.animate()
			return


func _can_move() -> bool:
	return game != null and not board.busy and game.status() == "playing"


func _play_on() -> void:
	if game and not board.busy and game.status() != "playing":
		begin(index + int(game.status() == "won"))


# The editor replaces the file in one step, so what is read is always whole.
func _read(path: String) -> void:
	var text := FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
	if text == "" or text == _text:
		return
	_text = text
	var read := GemwrightLevels.read(text)
	if read.count() > 0:
		levels = read
		begin(0)
	else:
		problem = "Cannot play %s:\n%s" % [path, read.error() if read.error() != "" else "it has no levels"]


func _show_figures() -> void:
	_message.text = _news()
	_panel.visible = _message.text != ""
	if game == null:
		return
	var goals := PackedStringArray()
	for i in game.objective_count():
		var words := "%s %s" % [game.objective_type(i).capitalize(), board.art.title(game.objective_target(i))]
		if game.objective_type(i) == "order":
			words += " of tier %d" % game.objective_tier(i)
		var to_go := game.objective_to_go(i)
		goals.append("%s: %s" % [words.strip_edges(), str(to_go) if to_go > 0 else "done"])
	goals.append("Points: %d" % game.final_score())
	if game.forced_move() != "":
		goals.append("Play %s" % game.forced_move())
	_goals.text = "   ·   ".join(goals)
	if game.milliseconds_left() >= 0:
		_budget.text = "Time: %d s" % maxi(ceili(game.milliseconds_left() / 1000.0 - _thought), 0)
	else:
		_budget.text = "Moves: %d" % game.budget_left()


func _news() -> String:
	if problem != "":
		return problem
	if game == null:
		var place := ProjectSettings.globalize_path(source)
		if source.ends_with(".json"):
			return "There is no file %s." % place
		return "Waiting for a level.\nIn Gemwright, choose Send to Game, and the folder %s." % place
	if game.status() == "playing":
		return ""
	var stars := "\nStars: %d" % game.stars() if game.stars() > 0 else ""
	return "%s%s\nClick to play on." % [ENDINGS.get(game.status(), "Not this time."), stars]
