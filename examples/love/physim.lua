-- physim through LuaJIT's FFI. Names here are C's without `physim_`, and arrays count from 0.
local ffi = require("ffi")

-- A game that ships its own copies of the header and the library names their folders here.
local function folder(name)
    local pipe = assert(io.popen("pkg-config --variable=" .. name .. " physim"))
    local path = pipe:read("*l")
    pipe:close()
    return assert(path ~= "" and path, "pkg-config cannot find physim; set PKG_CONFIG_PATH")
end

local header = assert(io.open(folder("includedir") .. "/physim/ffi.h"))
ffi.cdef(header:read("*a"))
header:close()
local C = ffi.load(folder("libdir") .. (ffi.os == "OSX" and "/libphysim.dylib" or "/libphysim.so"))

local physim = { C = C, error = ffi.new("physim_error") }

-- Raises physim.error unless the status is PHYSIM_OK.
function physim.check(status)
    if status ~= C.PHYSIM_OK then
        error(ffi.string(physim.error.message), 0)
    end
end

-- An input struct with the library's defaults, and then these fields.
function physim.new(name, fields)
    local struct = ffi.new("physim_" .. name)
    C["physim_" .. name .. "_init"](struct, ffi.sizeof(struct))
    for field, value in pairs(fields or {}) do
        struct[field] = value
    end
    return struct
end

-- Calls a function with these arguments and then those of `tail`. Both may hold nils.
local function call(name, tail, ...)
    local arguments, count = { ... }, select("#", ...)
    for i = 1, tail.n do
        arguments[count + i] = tail[i]
    end
    arguments[count + tail.n + 1] = physim.error
    physim.check(C["physim_" .. name](unpack(arguments, 1, count + tail.n + 1)))
end

-- A handle that is destroyed when collected. Pass the arguments that come before the allocator.
function physim.create(name, ...)
    local handle = ffi.new("physim_" .. name .. " *[1]")
    call(name .. "_create", { n = 1 }, handle, ...)
    return ffi.gc(handle[0], C["physim_" .. name .. "_destroy"])
end

-- The struct of this kind that a function fills after these arguments.
function physim.read(kind, name, ...)
    local struct = ffi.new("physim_" .. kind)
    call(name, { n = 2, struct, ffi.sizeof(struct) }, ...)
    return struct
end

-- The same for an array, with its length: one call counts, and a second reads.
function physim.read_all(kind, name, ...)
    local stride, count = ffi.sizeof("physim_" .. kind), ffi.new("size_t[1]")
    call(name, { n = 4, nil, stride, 0, count }, ...)
    local array = ffi.new("physim_" .. kind .. "[?]", count[0])
    call(name, { n = 4, array, stride, count[0], count }, ...)
    return array, tonumber(count[0])
end

return physim
