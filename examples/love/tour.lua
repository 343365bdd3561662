-- A break, a drive and a lob. The last column is each figure's bits, the same in any language.
local bit = require("bit")
local ffi = require("ffi")
local physim = require("physim")
local C, check, err = physim.C, physim.check, physim.error

local function show(label, value)
    local bits = ffi.new("union { double value; uint64_t bits; }", value).bits
    print(("%-34s %9.3f  %s"):format(label, value, bit.tohex(bits, 16)))
end

local pool_table = physim.create("billiards_table", physim.new("billiards_table_def"))
local rack = physim.new("billiards_rack_def", { seed = 7 })
local balls, count = physim.read_all("billiards_state", "billiards_rack", pool_table, rack)
local stride = ffi.sizeof("physim_billiards_state")
local strike = physim.new("billiards_strike", { speed = 7, tip_left = 0.1 })
local shot = physim.create("billiards_shot")
check(C.physim_billiards_simulate(shot, pool_table, balls, stride, count, strike, err))
show("break: duration", physim.read("billiards_summary", "billiards_get_summary", shot).duration)
local events, event_count = physim.read_all("billiards_event", "billiards_get_events", shot)
show("break: last event's x", events[event_count - 1].position.x)
check(C.physim_billiards_sample(shot, 1, balls, stride, count, err))
show("break: ball 1's orientation at 1 s", balls[1].pose.orientation.w)

local disc = physim.create("discgolf_disc", physim.new("discgolf_disc_def", { turn = -2 }), nil, 0)
local toss = physim.new("discgolf_throw", { style = C.PHYSIM_DISCGOLF_STYLE_FOREHAND })
toss.wind.y = 2
local flight = physim.create("discgolf_flight")
check(C.physim_discgolf_simulate(flight, disc, nil, toss, err))
show("drive: distance", physim.read("discgolf_summary", "discgolf_get_summary", flight).distance)
local state = physim.read("discgolf_state", "discgolf_sample", flight, 2)
check(C.physim_pose_convert(state.pose, C.PHYSIM_AXES_PHYSIM, C.PHYSIM_AXES_UNITY, state.pose, err))
show("drive: Unity's z at 2 s", state.pose.position.z)
toss.speed = -27
print((select(2, pcall(check, C.physim_discgolf_simulate(flight, disc, nil, toss, err)))))

local rig = physim.create("launcher_rig", physim.new("launcher_rig_def"), nil, 0)
local swing, report = physim.new("launcher_swing"), ffi.new("physim_search_report")
local target = physim.new("launcher_target", { position = { 1.25, 0, 0 } })
check(C.physim_launcher_aim(rig, swing, target, report, ffi.sizeof(report), nil, err))
show("lob: release angle", swing.release_angle)
local launch = physim.create("launcher_launch")
check(C.physim_launcher_simulate(launch, rig, swing, err))
show("lob: range", physim.read("launcher_summary", "launcher_get_summary", launch).range)
