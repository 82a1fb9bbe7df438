function love.conf(settings)
  settings.version = "11.4"
  settings.window.title = "Gemwright example"
  settings.window.width, settings.window.height = 600, 700
  settings.window.minwidth, settings.window.minheight = 420, 480
  settings.window.resizable = true
  for _, unused in ipairs({ "audio", "joystick", "physics", "sound", "video" }) do
    settings.modules[unused] = false
  end
end
