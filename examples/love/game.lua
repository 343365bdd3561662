-- The state of play. A shot is simulated whole when it is struck, and frames only sample it.
local ffi = require("ffi")
local physim = require("physim")
local C, check, err = physim.C, physim.check, physim.error

local COUNT, STRIDE = 16, ffi.sizeof("physim_billiards_state")
local PREVIEW_POINTS = 150
local CONTACTS = {
    [C.PHYSIM_BILLIARDS_EVENT_BALL] = true,
    [C.PHYSIM_BILLIARDS_EVENT_CUSHION] = true,
}

local game = {
    COUNT = COUNT,
    MIN_SPEED = 0.2,
    MAX_SPEED = 8,
    MAX_TIP = 0.55, -- just short of a miscue
    MAX_ELEVATION = math.rad(80),
    def = physim.new("billiards_table_def"),
}
game.table = physim.create("billiards_table", game.def)

local shot, preview = physim.create("billiards_shot"), physim.create("billiards_shot")
local history -- the balls and the strike before each shot, which are all that a replay needs

local function new_balls(from)
    local balls = ffi.new("physim_billiards_state[?]", COUNT)
    if from then
        ffi.copy(balls, from, COUNT * STRIDE)
    end
    return balls
end

local function copy_strike(strike)
    return ffi.new("physim_billiards_strike", strike)
end

local function simulate(result, balls, strike)
    return C.physim_billiards_simulate(result, game.table, balls, STRIDE, COUNT, strike, err)
end

local function summary_of(result)
    return physim.read("billiards_summary", "billiards_get_summary", result)
end

local function say(message)
    game.message = message
    print(message)
end

function game.in_play(ball)
    return ball.phase < C.PHYSIM_BILLIARDS_PHASE_POCKETED
end

-- The strike as chosen, with the cue raised over any ball or rail behind the cue ball.
local function playable(balls, strike)
    local clearance = physim.read("billiards_clearance", "billiards_check_clearance",
        game.table, balls, STRIDE, COUNT, strike)
    local raised = copy_strike(strike)
    if clearance.playable == 1 then
        raised.elevation = clearance.elevation
    end
    return raised
end

-- A ball's path in the preview, up to this many of its contacts, and its place at each of those.
local function trace(ball, contacts)
    local events, count = physim.read_all("billiards_event", "billiards_get_events", preview)
    local times, touches, last = {}, {}, summary_of(preview).duration
    for i = 0, count - 1 do
        local event = events[i]
        local hit = event.kind == C.PHYSIM_BILLIARDS_EVENT_BALL
        if #times < contacts and CONTACTS[event.kind]
            and (event.ball == ball or hit and event.other == ball) then
            times[#times + 1], touches[event.time] = event.time, hit
        end
    end
    last = times[contacts] or last
    for i = 0, PREVIEW_POINTS do
        times[#times + 1] = last * (i / PREVIEW_POINTS) ^ 2 -- balls are fastest at first
    end
    table.sort(times)
    local path, balls = { ball = ball }, new_balls()
    for i, time in ipairs(times) do
        check(C.physim_billiards_sample(preview, time, balls, STRIDE, ball + 1, err))
        path[i] = { x = balls[ball].pose.position.x, y = balls[ball].pose.position.y }
        path.first_touch = path.first_touch or touches[time] and path[i]
    end
    return path
end

-- Ends any playback, and previews the strike. The preview is the real shot, bit for bit.
local function take_aim()
    game.watching, game.playing, game.shown = false, false, game.balls
    game.time = game.duration
    game.played = playable(game.balls, game.strike)
    check(simulate(preview, game.balls, game.played))
    local first_hit = summary_of(preview).first_hit
    game.paths = { trace(0, 3), first_hit >= 0 and trace(first_hit, 2) or nil }
end

-- Changes these fields of the strike, as far as a player can.
function game.adjust(fields)
    local strike = game.strike
    for field, value in pairs(fields) do
        strike[field] = value
    end
    strike.heading = strike.heading % (2 * math.pi)
    strike.speed = math.min(math.max(strike.speed, game.MIN_SPEED), game.MAX_SPEED)
    strike.elevation = math.min(math.max(strike.elevation, 0), game.MAX_ELEVATION)
    local excess = math.max(math.sqrt(strike.tip_left ^ 2 + strike.tip_up ^ 2) / game.MAX_TIP, 1)
    strike.tip_left, strike.tip_up = strike.tip_left / excess, strike.tip_up / excess
    game.message = ""
    take_aim()
end

-- The library judges the place: it refuses a ball that overlaps another or is off the cloth.
local function try_placing_cue_ball(x, y)
    local balls = new_balls(game.balls)
    balls[0] = physim.new("billiards_state")
    balls[0].pose.position = { x, y, 0 }
    if simulate(preview, balls, nil) ~= C.PHYSIM_OK then
        return false
    end
    check(C.physim_billiards_sample(preview, math.huge, balls, STRIDE, COUNT, err))
    if game.in_play(balls[0]) then
        game.balls = balls
    end
    return game.in_play(balls[0])
end

function game.place_cue_ball(x, y)
    if try_placing_cue_ball(x, y) then
        game.adjust({})
    end
end

function game.rack(seed)
    local rack = physim.new("billiards_rack_def", { seed = seed })
    game.balls = physim.read_all("billiards_state", "billiards_rack", game.table, rack)
    game.strike = physim.new("billiards_strike", { speed = 6 })
    history, game.duration = {}, 0
    try_placing_cue_ball(game.balls[0].pose.position.x, game.balls[0].pose.position.y)
    take_aim()
    say("Your break.")
end

local function load_last_shot()
    local last = history[#history]
    if last then
        check(simulate(shot, last.balls, playable(last.balls, last.strike)))
    end
    game.duration = last and summary_of(shot).duration or 0
end

local function outcome()
    local summary, potted = summary_of(shot), {}
    local balls = physim.read_all("billiards_ball_summary", "billiards_get_ball_summaries", shot)
    for i = 1, COUNT - 1 do
        potted[#potted + 1] = balls[i].pocket >= 0 and i or nil
    end
    local text = #potted > 0 and "potted " .. table.concat(potted, ", ") or "nothing potted"
    if not game.in_play(balls[0]) then
        text = text .. "; scratch, so drag the cue ball where you like"
    elseif summary.first_hit < 0 then
        text = "no ball hit"
    end
    return ("Shot %d: %s."):format(#history, text)
end

-- Shows the last shot at a time, and stays there.
function game.seek(time)
    if #history > 0 then
        game.time = math.min(math.max(time, 0), game.duration)
        game.shown = game.watching and game.shown or new_balls()
        game.watching, game.playing = true, false
        check(C.physim_billiards_sample(shot, game.time, game.shown, STRIDE, COUNT, err))
    end
end

function game.replay()
    game.seek(0)
    game.playing = game.watching
end

function game.pause()
    game.playing = game.watching and not game.playing
end

function game.shoot()
    history[#history + 1] = { balls = game.balls, strike = copy_strike(game.strike) }
    load_last_shot()
    game.balls = new_balls()
    check(C.physim_billiards_sample(shot, math.huge, game.balls, STRIDE, COUNT, err))
    local x = -game.def.length / 4
    while not game.in_play(game.balls[0]) and not try_placing_cue_ball(x, 0) do
        x = x + game.def.ball_radius
    end
    local played = game.played
    say(("Struck at %.1f m/s and %.2f°, with the tip %.2f left and %.2f up."):format(
        played.speed, math.deg(played.heading), played.tip_left, played.tip_up))
    game.strike.tip_left, game.strike.tip_up, game.strike.elevation = 0, 0, 0
    game.replay()
end

function game.skip()
    take_aim()
    say(outcome())
end

function game.undo()
    local last = table.remove(history)
    if last then
        game.balls, game.strike = last.balls, last.strike
        load_last_shot()
        take_aim()
    end
    say(last and ("Shot %d undone."):format(#history + 1) or "There is nothing to undo.")
end

function game.hint()
    local strike, report = physim.new("billiards_strike"), ffi.new("physim_billiards_aim_report")
    local target = physim.new("billiards_target")
    local status = C.physim_billiards_aim(
        game.table, game.balls, STRIDE, COUNT, strike, target, report, ffi.sizeof(report), nil, err)
    if status == C.PHYSIM_OK then
        game.strike = strike
        take_aim()
    end
    say(status == C.PHYSIM_OK and ("This pots the %d."):format(report.ball) or "No pot was found.")
end

function game.update(seconds)
    if game.playing and game.time + seconds >= game.duration then
        game.skip()
    elseif game.playing then
        game.seek(game.time + seconds)
        game.playing = true
    end
end

return game
