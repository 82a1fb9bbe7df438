std = "luajit+love"
max_line_length = 120
files["data/formats"] = { std = "lua54", read_globals = { "gw" } }
files["data/format-helpers.lua"] = { std = "lua54" }
