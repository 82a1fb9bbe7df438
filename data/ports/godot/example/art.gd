# Chooses the pictures of a token. It asks the engine what a token is, so it knows no mechanic.
extends RefCounted

const STOCK := "res://example/art"
const SCALE := 2.0
const PLAIN_TINT := "#c061cb"
const COLORS := {
	"r": "red", "o": "orange", "y": "yellow", "g": "green", "c": "cyan", "b": "blue", "p": "purple", "w": "white"
}

## The folder of the library's own art, or "".
var library := ""

var _textures := {}


func forget() -> void:
	_textures.clear()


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
		var own := _own(game, token, PLAIN_TINT)
		found.append(own if own else stock("item"))
	return found


## The number to write on a token's picture, or 0. Stock pictures have dots for their hits.
func badge(game: GemwrightGame, token: String) -> int:
	var name := game.obstacle_name(token)
	var hits := game.token_number(token, "hits")
	return hits if name != "" and hits > 1 and stock("%s-%d" % [name, hits]) == null else 0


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


func _own(game: GemwrightGame, token: String, tint: String) -> Texture2D:
	var art := game.token_text(token, "art")
	return _load(library.path_join(art), tint) if art != "" and library != "" else null


# Read as text, since a picture takes its tint in place of "currentColor".
func _load(path: String, tint: String) -> Texture2D:
	var key := path + tint
	if key not in _textures:
		var svg := FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
		var image := Image.new()
		var drawn := svg != "" and image.load_svg_from_string(svg.replace("currentColor", tint), SCALE) == OK
		_textures[key] = ImageTexture.create_from_image(image) if drawn else null
	return _textures[key]
