# The board on screen. It knows no rules: it plays the events of each move, and turns gestures into the names of moves.
extends Control

signal pressed
## The moves that a gesture may mean, the likeliest first.
signal gesture(moves: PackedStringArray)

const Art := preload("art.gd")
const LAYERS: Array[String] = ["buried", "under", "pieces", "marks", "over", "edges_right", "edges_below"]
const CARRIED: Array[String] = ["pieces", "marks"]
const SETTLING: Array[String] = ["fall", "slide", "spawn", "leave"]
const STEPS := {"down": Vector2i.DOWN, "up": Vector2i.UP, "left": Vector2i.LEFT, "right": Vector2i.RIGHT}
const FLOOR: Array[Color] = [Color("2e2a55"), Color("363163")]
const CELLS_A_SECOND := 11.0
const GROWTH_A_SECOND := 5.5


class Thing:
	var token: String
	var place: Vector2
	var size := 1.0


var art := Art.new()
var game: GemwrightGame
## Whether the spawners are generators to tap, as under the merge rules.
var generators := false
## Whether a move is still being shown.
var busy := false

var _things := {}  # by Vector2i(layer, cell)
var _fading: Array[Thing] = []
var _next := 0  # the event to show next
var _aside := {}  # what a row of shifts has replaced so far
var _spawned := {}  # how many have entered at each cell in this beat
var _held := -1
var _chosen := -1


func show_game(shown: GemwrightGame) -> void:
	game = shown
	busy = false
	_held = -1
	_chosen = -1
	_catch_up()


## Shows the move that the game has just made.
func animate() -> void:
	busy = true
	_next = 0
	_chosen = -1


## The token that is shown, or "".
func token_at(layer: String, cell: int) -> String:
	var thing: Thing = _things.get(_key(layer, cell))
	return thing.token if thing else ""


func center_of(cell: int) -> Vector2:
	return _rect(_place(cell)).get_center()


## Applies events until something has to be watched. Returns whether there was any.
func advance() -> bool:
	var first := _next
	_spawned.clear()
	while _next < game.event_count():
		var type := game.event_type(_next)
		if type in SETTLING and not _fading.is_empty() and _next > first:
			break
		_apply(type, _next)
		_next += 1
		if type in ["swap", "settled", "beat"]:
			break
	return _next > first


func _process(seconds: float) -> void:
	if game and not _move_things(seconds) and busy and not advance():
		busy = false
		_catch_up()
	queue_redraw()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT or game == null:
		return
	var spot := Vector2i(((click.position - _rect(Vector2.ZERO).position) / _cell_size()).floor())
	if click.pressed:
		_held = _cell(spot)
		pressed.emit()
	elif _held >= 0 and _cell(spot) == _held:
		var moves := PackedStringArray([_name(_held)])
		if _chosen >= 0:
			moves.insert(0, _drag(_chosen, spot))
		_chosen = _held if _held != _chosen else -1
		gesture.emit(moves)
	elif _held >= 0:
		var way := Vector2(spot) - _place(_held)
		var step := Vector2i(int(signf(way.x)), 0) if absf(way.x) > absf(way.y) else Vector2i(0, int(signf(way.y)))
		gesture.emit([_drag(_held, spot), _drag(_held, Vector2i(_place(_held)) + step), STEPS.find_key(step)])


func _draw() -> void:
	if game == null:
		return
	var background := art.look("board.background")
	if background:
		var cover := background.get_size() * maxf(size.x / background.get_width(), size.y / background.get_height())
		draw_texture_rect(background, Rect2((size - cover) / 2, cover), false)
	var cells := game.width() * game.height()
	for cell in cells:
		_draw_ground(cell)
	for layer in LAYERS:
		for cell in cells:
			var thing: Thing = _things.get(_key(layer, cell))
			if thing and _is_corner(layer, cell, thing):
				_draw_thing(layer, thing)
	for thing in _fading:
		_draw_thing("pieces", thing)
	for cell in cells:
		_draw_fences(cell)
	# A tutorial allows only one move.
	var forced := PackedStringArray() if busy else game.forced_move().split("-")
	for cell in cells:
		if cell == _chosen or _name(cell) in forced:
			draw_rect(_rect(_place(cell)).grow(-2), Color.WHITE if cell == _chosen else Color.GOLD, false, 3)


func _apply(type: String, event: int) -> void:
	var layer := game.event_layer(event)
	var cell := game.event_cell(event)
	var to := game.event_to(event)
	var token := game.event_token(event)
	if type != "shift":
		_aside.clear()
	match type:
		"swap", "fall", "slide":
			for carried in CARRIED:
				var one := _take(carried, cell)
				var other := _take(carried, to)
				_lay(carried, to, one)
				_lay(carried, cell, other if type == "swap" else null)
		"clear", "leave", "merge":
			var gone := _take("pieces", cell)
			if gone:
				_fading.append(gone)
			if type == "merge":
				_put("pieces", to, token, 0.5)
		"hit", "tick", "put", "change":
			_put(layer, cell, token, 0.6)
		"make", "spread", "shuffle", "recolor":
			_put("pieces", cell, token, 0.2)
		"produce":
			_put("pieces", to, token, 0.2).place = _place(cell)
		"spawn":
			var queued: int = _spawned.get(cell, 0) + 1
			var step: Vector2i = STEPS.get(game.cell("gravity", cell), Vector2i.DOWN)
			_spawned[cell] = queued
			_put("pieces", cell, token).place -= Vector2(step * queued)
		"shift":
			_shift(layer, cell, to, token)


# Shifts in a row take from the board as it stood before them.
func _shift(layer: String, cell: int, to: int, token: String) -> void:
	var thing: Thing = null
	if token != "":
		thing = _aside.get(_key(layer, cell))
		_aside.erase(_key(layer, cell))
		thing = thing if thing else _take(layer, cell)
	_aside[_key(layer, to)] = _take(layer, to)
	var moved := _put(layer, to, token)
	if moved and thing:
		moved.place = thing.place


func _catch_up() -> void:
	_things.clear()
	_fading.clear()
	for layer in LAYERS:
		for cell in game.width() * game.height() if game else 0:
			_put(layer, cell, game.cell(layer, cell))


func _put(layer: String, cell: int, token: String, grown := 1.0) -> Thing:
	var thing: Thing = null
	if token != "":
		thing = Thing.new()
		thing.token = token
		thing.place = _place(cell)
		thing.size = grown
	_lay(layer, cell, thing)
	return thing


func _lay(layer: String, cell: int, thing: Thing) -> void:
	if thing:
		_things[_key(layer, cell)] = thing
	else:
		_things.erase(_key(layer, cell))


func _take(layer: String, cell: int) -> Thing:
	var thing: Thing = _things.get(_key(layer, cell))
	_lay(layer, cell, null)
	return thing


# Returns whether anything is still on its way.
func _move_things(seconds: float) -> bool:
	var moving := false
	for key: Vector2i in _things:
		var thing: Thing = _things[key]
		thing.place = thing.place.move_toward(_place(key.y), CELLS_A_SECOND * seconds)
		thing.size = move_toward(thing.size, 1.0, GROWTH_A_SECOND * seconds)
		moving = moving or thing.place != _place(key.y) or thing.size < 1.0
	for thing in _fading:
		thing.size -= GROWTH_A_SECOND * seconds
	_fading = _fading.filter(func(thing: Thing) -> bool: return thing.size > 0.0)
	return moving or not _fading.is_empty()


# A large obstacle has its token in each of its cells, and is drawn from the first.
func _is_corner(layer: String, cell: int, thing: Thing) -> bool:
	if _extent(thing) == Vector2.ONE:
		return true
	if game.cell(layer, cell) == thing.token:
		return game.cell_corner(layer, cell) == cell
	var left := _cell(Vector2i(_place(cell)) + Vector2i.LEFT)
	return thing.token not in [token_at(layer, left), token_at(layer, cell - game.width())]


func _extent(thing: Thing) -> Vector2:
	var width := game.token_number(thing.token, "width")
	return Vector2(maxi(width, 1), maxi(game.token_number(thing.token, "height"), 1))


func _draw_ground(cell: int) -> void:
	var place := _place(cell)
	var terrain := game.cell("terrain", cell)
	var other := int(place.x + place.y) % 2
	var tile := art.look("board.floor.2" if other and art.look("board.floor.2") else "board.floor")
	if terrain != "hole" and tile:
		draw_texture_rect(tile, _rect(place), false)
	elif terrain != "hole":
		draw_rect(_rect(place), FLOOR[other])
	if generators and game.is_spawner(cell):
		draw_texture_rect(art.stock("generator"), _rect(place), false)
	elif terrain == "wall":
		draw_texture_rect(art.wall(), _rect(place), false)
	if game.conveyor(cell) >= 0:
		draw_rect(_rect(place), Color(0.6, 0.65, 0.8, 0.3))
	if game.is_exit(cell):
		draw_texture_rect(art.stock("exit"), _rect(place), false)
	if game.portal(cell) >= 0:
		draw_texture_rect(art.stock("portal-in"), _rect(place), false)


func _draw_fences(cell: int) -> void:
	var rect := _rect(_place(cell))
	if game.has_fence(cell, cell + 1):
		draw_line(Vector2(rect.end.x, rect.position.y), rect.end, Color.BURLYWOOD, 5)
	if game.has_fence(cell, cell + game.width()):
		draw_line(Vector2(rect.position.x, rect.end.y), rect.end, Color.BURLYWOOD, 5)


func _draw_thing(layer: String, thing: Thing) -> void:
	var rect := _rect(thing.place, _extent(thing))
	var shift: Vector2 = {"edges_right": Vector2(0.5, 0), "edges_below": Vector2(0, 0.5)}.get(layer, Vector2.ZERO)
	var center := rect.get_center() + shift * _cell_size()
	var turned := layer == "edges_right" or art.is_turned(game, thing.token)
	draw_set_transform(center, PI / 2 if turned else 0.0, Vector2.ONE * thing.size)
	for picture in art.pictures(game, layer, thing.token):
		# A large thing is stretched over its cells, and any other keeps its shape.
		var sides := picture.get_size()
		var fitted := rect.size if _extent(thing) != Vector2.ONE else rect.size * sides / maxf(sides.x, sides.y)
		draw_texture_rect(picture, Rect2(-fitted / 2, fitted), false)
	draw_set_transform(Vector2.ZERO)

	var hits := art.badge(game, thing.token)
	if hits > 0:
		var corner := rect.end - Vector2(_cell_size() * 0.36, _cell_size() * 0.08)
		var letters := int(_cell_size() * 0.3)
		var font := get_theme_default_font()
		draw_string_outline(font, corner, str(hits), HORIZONTAL_ALIGNMENT_LEFT, -1, letters, 6, Color.BLACK)
		draw_string(font, corner, str(hits), HORIZONTAL_ALIGNMENT_LEFT, -1, letters)


func _key(layer: String, cell: int) -> Vector2i:
	return Vector2i(LAYERS.find(layer), cell)


func _place(cell: int) -> Vector2:
	return Vector2(cell % game.width(), floorf(float(cell) / game.width()))


func _cell(spot: Vector2i) -> int:
	return spot.x + spot.y * game.width() if Rect2i(0, 0, game.width(), game.height()).has_point(spot) else -1


func _name(cell: int) -> String:
	return "%c%d" % [65 + cell % game.width(), int(_place(cell).y) + 1]


func _drag(cell: int, to: Vector2i) -> String:
	return "%s-%s" % [_name(cell), _name(_cell(to))] if _cell(to) >= 0 else ""


func _cell_size() -> float:
	return maxf(floorf(minf(minf(size.x / game.width(), size.y / game.height()), 88.0)), 1.0)


func _rect(place: Vector2, extent := Vector2.ONE) -> Rect2:
	var corner := ((size - Vector2(game.width(), game.height()) * _cell_size()) / 2).floor()
	return Rect2(corner + place * _cell_size(), extent * _cell_size())
