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


func begin_level(levels: GemwrightLevels, index: int) -> void:
	_textures.clear()
	_names.clear()
	for kind: Dictionary in JSON.parse_string(levels.value(index, "obstacles")):
		_names[kind.symbol] = kind.name


## From the bottom up. None is null.
func pictures(game: GemwrightGame, layer: String, token: String) -> Array[Texture2D]:
	var obstacle := game.obstacle_name(token)
	var special := game.special_name(token)
	if obstacle != "":
		return [_obstacle(game, layer, token, obstacle)]
	var found: Array[Texture2D] = []
	if token[0] in COLORS:
		found.append(stock("piece-%s" % COLORS[token[0]]))
	if special == "rainbow":
		found.append(stock("rainbow"))
	elif special != "":
		var name := "row" if special == "line" else special if special in ["bomb", "homing"] else "own"
		found.append(stock(("power-" if found.is_empty() else "special-") + name))
	if found.is_empty():
		found.append(_item(game, token))
	return found


## The number to write on a token's picture, or 0. Stock pictures have dots for their hits.
func badge(game: GemwrightGame, token: String) -> int:
	var name := game.obstacle_name(token)
	if name == "":
		return _tier(token) if _tier_picture(token) == null else 0
	var hits := game.token_number(token, "hits")
	return hits if hits > 1 and stock("%s-%d" % [name, hits]) == null else 0


func stock(name: String, tint := PLAIN_TINT) -> Texture2D:
	return _load(STOCK.path_join(name + ".svg"), tint)


func _obstacle(game: GemwrightGame, layer: String, token: String, name: String) -> Texture2D:
	var tint := game.token_text(token, "color")
	var own_color := game.token_text(token, "colors").get_slice(" ", 0)
	if own_color != "":
		tint = "#" + Color.from_string(own_color, Color.GRAY).to_html(false)
	var texture := _own(game, token, tint)
	if texture == null and tint == "":
		texture = stock("%s-%d" % [name, game.token_number(token, "hits")])
	if texture == null:
		texture = stock("custom-" + layer.get_slice("_", 0), tint if tint != "" else PLAIN_TINT)
	return texture


# An item, or under the merge rules a lock or a thing of a chain.
func _item(game: GemwrightGame, token: String) -> Texture2D:
	var texture := _own(game, token, PLAIN_TINT)
	if texture == null:
		texture = _tier_picture(token)
	return texture if texture else stock("custom-chain" if _tier(token) > 0 else "item")


func _tier(token: String) -> int:
	return token.substr(token.rstrip(DIGITS).length()).to_int()


func _tier_picture(token: String) -> Texture2D:
	return stock("%s-%d" % [_names.get(token.rstrip(DIGITS), ""), _tier(token)])


func _own(game: GemwrightGame, token: String, tint: String) -> Texture2D:
	var art := game.token_text(token, "art")
	return _load(library.path_join(art), tint) if art != "" and library != "" else null


# An SVG is read as text, since it takes its tint in place of "currentColor".
func _load(path: String, tint: String) -> Texture2D:
	var key := path + tint
	if key not in _textures and path.get_extension().to_lower() == "png":
		var picture := Image.new()
		var read := FileAccess.file_exists(path) and picture.load_png_from_buffer(FileAccess.get_file_as_bytes(path)) == OK
		_textures[key] = ImageTexture.create_from_image(picture) if read else null
	if key not in _textures:
		var svg := FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
		var image := Image.new()
		var drawn := svg != "" and image.load_svg_from_string(svg.replace("currentColor", tint), SCALE) == OK
		_textures[key] = ImageTexture.create_from_image(image) if drawn else null
	return _textures[key]
