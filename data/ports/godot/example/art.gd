# Chooses the pictures of a token. It asks the engine what a token is, so it knows no mechanic.
extends RefCounted

const STOCK := "res://example/art"
const DIGITS := "0123456789"
const SCALE := 2.0
const PLAIN_TINT := "#c061cb"
const COLORS := {
	"r": "red", "o": "orange", "y": "yellow", "g": "green", "c": "cyan", "b": "blue", "p": "purple", "w": "white"
}

## The folder of the library's own art, or "".
var library := ""

var _textures := {}
var _names := {}  # of the level's kinds, by their symbols
var _specials := {}  # the art of its specials, by their names
var _look := {}  # the library's own names and pictures


func begin_level(levels: GemwrightLevels, index: int) -> void:
	_textures.clear()
	_names.clear()
	_specials.clear()
	for kind: Dictionary in _list(levels.value(index, "obstacles")):
		_names[kind.symbol] = kind.name
	for special: Dictionary in _list(levels.value(index, "specials")):
		_specials[special.name] = special.get("art", "")
	# The look is not exported, so it is read where the editor keeps it.
	var path := library.path_join("gemwright.json")
	var file := JSON.new()
	var read := library != "" and FileAccess.file_exists(path) and file.parse(FileAccess.get_file_as_string(path)) == OK
	var settings: Dictionary = file.data if read and file.data is Dictionary else {}
	_look = settings.look if settings.get("look") is Dictionary else {}


## From the bottom up. None is null.
func pictures(game: GemwrightGame, layer: String, token: String) -> Array[Texture2D]:
	var obstacle := game.obstacle_name(token)
	var special := game.special_name(token)
	var color: String = COLORS.get(token[0], "")
	if obstacle != "":
		return [_obstacle(game, layer, token, obstacle)]
	if special == "" and color == "":
		return [_item(game, token)]
	var whole := _first([_column(game, token, color), look("%s.%s" % [special, color])])
	if whole:
		return [whole]

	var found: Array[Texture2D] = []
	if color != "":
		found.append(_first([look(color), stock("piece-" + color)]))
	if special != "":
		var shape := "row" if special == "line" else special if special in ["bomb", "homing"] else "own"
		shape = "rainbow" if special == "rainbow" else ("power-" if color == "" else "special-") + shape
		var art: String = _specials.get(special, "")
		found.append(_first([_column(game, token, ""), look(special), _own(art), stock(shape)]))
	return found


## Whether a line's picture is one of a row, and has to be turned.
func is_turned(game: GemwrightGame, token: String) -> bool:
	return token.contains("|") and not (_column(game, token, "") or _column(game, token, COLORS.get(token[0], "")))


## The number to write on a token's picture, or 0. A picture for one number of hits shows that itself.
func badge(game: GemwrightGame, token: String) -> int:
	var name := game.obstacle_name(token)
	if name == "":
		return _tier(token) if _tier_picture(token) == null else 0
	var hits := game.token_number(token, "hits")
	var exact := look("%s.%d" % [name, hits]) if game.token_number(token, "stage") == 0 else null
	var plain := _obstacle(game, "pieces", token, name) == stock("%s-%d" % [name, hits])
	return 0 if hits < 2 or exact or plain else hits


## The library's picture for a word such as "red" or "board.floor", or null.
func look(word: String, tint := PLAIN_TINT) -> Texture2D:
	return _own(_said(word, "art"), tint)


## The library's name for a word.
func title(word: String) -> String:
	return _said(word, "title") if _said(word, "title") != "" else word


func wall() -> Texture2D:
	return _first([look("board.wall"), stock("wall")])


func stock(name: String, tint := PLAIN_TINT) -> Texture2D:
	return _load(STOCK.path_join(name + ".svg"), tint)


func _obstacle(game: GemwrightGame, layer: String, token: String, name: String) -> Texture2D:
	var tint := game.token_text(token, "color")
	var own_color := game.token_text(token, "colors").get_slice(" ", 0)
	if own_color != "":
		tint = "#" + Color.from_string(own_color, Color.GRAY).to_html(false)
	var hits := game.token_number(token, "hits")
	var stage := game.token_number(token, "stage")
	var shade := tint if tint != "" else PLAIN_TINT
	var texture := look("%s.%d" % [name, stage], shade)
	for fewer in range(hits if stage == 0 else 0, 0, -1):
		texture = texture if texture else look("%s.%d" % [name, fewer], shade)
	var built_in := stock("%s-%d" % [name, hits]) if tint == "" else null
	var shape := stock("custom-" + layer.get_slice("_", 0), shade)
	return _first([texture, look(name, shade), _own(game.token_text(token, "art"), shade), built_in, shape])


# An item, or under the merge rules a lock or a thing of a chain.
func _item(game: GemwrightGame, token: String) -> Texture2D:
	var name: String = _names.get(token.rstrip(DIGITS), "board.item")
	var shape := stock("custom-chain" if _tier(token) > 0 else "item")
	var art := _own(game.token_text(token, "art"))
	return _first([look("%s.%d" % [name, _tier(token)]), look(name), art, _tier_picture(token), shape])


func _column(game: GemwrightGame, token: String, color: String) -> Texture2D:
	var word := game.special_name(token) + ("." + color if color != "" else "")
	return look(word + ".column") if token.contains("|") else null


func _tier(token: String) -> int:
	return token.substr(token.rstrip(DIGITS).length()).to_int()


func _tier_picture(token: String) -> Texture2D:
	return stock("%s-%d" % [_names.get(token.rstrip(DIGITS), ""), _tier(token)])


func _own(art: String, tint := PLAIN_TINT) -> Texture2D:
	return _load(library.path_join(art), tint) if art != "" and library != "" else null


func _said(word: String, key: String) -> String:
	var entry: Dictionary = _look[word] if _look.get(word) is Dictionary else {}
	return str(entry.get(key, ""))


func _list(text: String) -> Array:
	return JSON.parse_string(text) if text != "" else []


func _first(textures: Array[Texture2D]) -> Texture2D:
	for texture in textures:
		if texture:
			return texture
	return null


func _load(path: String, tint: String) -> Texture2D:
	var key := path + tint
	if key not in _textures:
		var image := Image.new()
		var bytes := FileAccess.get_file_as_bytes(path) if FileAccess.file_exists(path) else PackedByteArray()
		if not bytes.is_empty() and path.get_extension().to_lower() == "png":
			image.load_png_from_buffer(bytes)
		elif not bytes.is_empty():
			image.load_svg_from_string(bytes.get_string_from_utf8().replace("currentColor", tint), SCALE)
		# Without smaller copies, a large picture would be jagged in its cell.
		var drawn := not image.is_empty() and image.generate_mipmaps() == OK
		_textures[key] = ImageTexture.create_from_image(image) if drawn else null
	return _textures[key]
