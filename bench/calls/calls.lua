-- Prints the seconds that one call takes, for each of many rounds.
local ffi = require("ffi")
local physim = require("physim")
local C, check, err = physim.C, physim.check, physim.error

local function measure(operation, call)
    for _ = 1, 50 do
        local start = os.clock()
        for _ = 1, 2000 do
            call()
        end
        print(("LuaJIT,%s,%g"):format(operation, (os.clock() - start) / 2000))
    end
end

local rig = physim.create("launcher_rig", physim.new("launcher_rig_def"), nil, 0)
local launch, swing = physim.create("launcher_launch"), physim.new("launcher_swing")
local state, size = ffi.new("physim_launcher_state"), ffi.sizeof("physim_launcher_state")

measure("empty call", function() C.physim_launcher_model_version() end)
measure("launcher simulate", function()
    check(C.physim_launcher_simulate(launch, rig, swing, err))
end)
measure("launcher sample", function()
    check(C.physim_launcher_sample(launch, 0.3, state, size, err))
end)
