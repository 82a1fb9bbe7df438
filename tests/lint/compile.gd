# Compiles every script of the project. Each warning that Godot gives by default is an error, and so are these.
extends SceneTree

const STRICTER: Array[String] = ["untyped_declaration", "unsafe_method_access", "unsafe_property_access"]
const WARNINGS := "debug/gdscript/warnings/"
const WARN := 1
const FAIL := 2


func _init() -> void:
	for setting in ProjectSettings.get_property_list():
		var name: String = setting.name
		var is_level: bool = name.begins_with(WARNINGS) and setting.type == TYPE_INT
		if is_level and (ProjectSettings.get_setting(name) == WARN or name.trim_prefix(WARNINGS) in STRICTER):
			ProjectSettings.set_setting(name, FAIL)
	ProjectSettings.settings_changed.emit()
	quit(0 if compiles("res://") else 1)


func compiles(folder: String) -> bool:
	var sound := true
	for inner in DirAccess.get_directories_at(folder):
		sound = compiles(folder.path_join(inner)) and sound
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			var script: GDScript = load(folder.path_join(file))
			sound = script != null and script.can_instantiate() and sound
	return sound
