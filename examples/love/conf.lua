function love.conf(settings)
    settings.identity = "physim-pool"
    settings.window.title = "physim pool"
    settings.window.width, settings.window.height = 1180, 760
    settings.window.minwidth, settings.window.minheight = 590, 380
    settings.window.resizable = true
    settings.modules.audio, settings.modules.sound, settings.modules.physics = false, false, false
end
