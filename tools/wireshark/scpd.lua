-- A Wireshark dissector for version 1 of the scpd protocol (docs/scpd-protocol.md). It checks no signature.
--
--   tshark -X lua_script:scpd.lua -r capture.pcap -O scpd

local PORT, VERSION, MAX_FRAME_SIZE = 61283, 1, 16384

local scpd = Proto("scpd", "Secure Charging Protocol")
local malformed = ProtoExpert.new("scpd.malformed", "Malformed frame", expert.group.MALFORMED, expert.severity.ERROR)
local fields = {}

-- A cursor is {buffer, offset, summary}. A fault in the frame is thrown as a table, to tell it from one in this file.

local function refuse(reason) error({ reason = reason }) end

local function take(cursor, size)
  if cursor.offset + size > cursor.buffer:len() then refuse("The frame is cut short") end
  cursor.offset = cursor.offset + size
  return cursor.buffer(cursor.offset - size, size)
end

local function take_counted(cursor) return take(cursor, take(cursor, 2):uint()) end

-- A reader is a function(cursor, tree) that adds one value to the tree. A type is a function(name) that registers the
-- field scpd.NAME and returns its reader.

local function title(name) return (name:match("[^.]*$"):gsub("_", " "):gsub("^.", string.upper)) end

local function register(constructor, name, ...)
  fields[#fields + 1] = constructor("scpd." .. name, title(name), ...)
  return fields[#fields]
end

local function fixed(constructor, size)
  return function(name)
    local field = register(constructor, name)
    return function(cursor, tree) tree:add(field, take(cursor, size)) end
  end
end

local u8, u32, u64 = fixed(ProtoField.uint8, 1), fixed(ProtoField.uint32, 4), fixed(ProtoField.uint64, 8)
local bytes16, bytes32 = fixed(ProtoField.bytes, 16), fixed(ProtoField.bytes, 32)
local ip = fixed(ProtoField.ipv6, 16)

local function bool(name)
  local field = register(ProtoField.bool, name)
  return function(cursor, tree)
    local range = take(cursor, 1)
    if range:uint() > 1 then refuse("A truth value is neither 0 nor 1") end
    tree:add(field, range)
  end
end

local function bytes(name)
  local field = register(ProtoField.bytes, name)
  return function(cursor, tree) tree:add(field, take_counted(cursor)) end
end

local function text(name)
  local field = register(ProtoField.string, name)
  return function(cursor, tree)
    local range = take_counted(cursor)
    tree:add(field, range, range:string(ENC_UTF_8))
  end
end

local function time(name)
  local field = register(ProtoField.absolute_time, name, base.UTC)
  return function(cursor, tree)
    local range = take(cursor, 8)
    local microseconds = range:uint64()
    if microseconds:higher() >= 2 ^ 30 then refuse("A time is out of range") end
    tree:add(field, range, NSTime.new((microseconds / 1000000):tonumber(), (microseconds % 1000000):tonumber() * 1000))
  end
end

local function list(read)
  return function(cursor, tree)
    for _ = 1, take(cursor, 1):uint() do read(cursor, tree) end
  end
end

local function structure(name, members)
  local field = register(ProtoField.none, name)
  return function(cursor, tree)
    local start = cursor.offset
    local branch = tree:add(field, take(cursor, 0))
    for _, read in ipairs(members) do read(cursor, branch) end
    branch:set_len(cursor.offset - start)
  end
end

local function signed(name, members)
  members[#members + 1] = bytes(name .. ".signature")
  return structure(name, members)
end

-- Each alternative is {title, reader}, in the order of the kinds. The titles make up the packet list's summary.
local function one_of(name, alternatives)
  local titles = {}
  for index, alternative in ipairs(alternatives) do titles[index - 1] = alternative[1] end
  local field = register(ProtoField.uint8, name, base.DEC, titles)
  return function(cursor, tree)
    local kind = take(cursor, 1)
    tree:add(field, kind)
    local alternative = alternatives[kind:uint() + 1] or refuse("Unknown kind")
    table.insert(cursor.summary, alternative[1])
    if alternative[2] then alternative[2](cursor, tree) end
  end
end

-- The structures of tools/scpd/protocol/messages.hpp.

local route = structure("route", { list(bytes16("route.ticket")) })
local flow = bytes32("flow")

local ticket = signed("ticket", {
  bytes16("ticket.issuer"), text("ticket.curve"), bytes("ticket.key"), text("ticket.account"), ip("ticket.address"),
  bool("ticket.access_point"), time("ticket.issued"), time("ticket.expires"), u64("ticket.order_limit"),
  u32("ticket.send_price"), u32("ticket.receive_price"), u8("ticket.relay_percent"),
})

local order = signed("order", { route, time("order.expires"), bytes("order.ephemeral_key") })
local order_reply = signed("order_reply", { flow, bytes("order_reply.ephemeral_key") })
local data = structure("data", {
  flow, u32("data.sequence"), u64("data.bytes_sent"), bytes16("data.chain"), bytes("data.ciphertext"),
  bytes("data.signature"),
})
local voucher = signed("voucher", {
  flow, u32("voucher.sequence"), u64("voucher.bytes_sent"), bytes32("voucher.ciphertext_hash"),
})
local receipt = signed("receipt", {
  voucher, bytes16("receipt.chain"), u64("receipt.bytes_received"), u32("receipt.serial"),
})
local claim = structure("claim", { order, receipt, u8("claim.position"), bytes16("claim.proof") })

local petition = signed("petition", {
  bytes("petition.certificate"), ip("petition.link_address"), time("petition.time"), u64("petition.nonce"),
  one_of("petition.kind", { { "Join", bytes("petition.ephemeral_key") }, { "Claims", list(claim) } }),
})
local grant = structure("grant", { ticket, bytes("grant.ephemeral_key"), bytes("grant.sealed_chain_key") })
local verdict = structure("verdict", { bool("verdict.booked"), u64("verdict.reward") })
local answer = signed("answer", {
  bytes16("answer.issuer"), bytes32("answer.petition"),
  one_of("answer.kind", { { "Grant", grant }, { "Denial", text("answer.reason") }, { "Verdicts", list(verdict) } }),
})
local trail = structure("trail", { ip("trail.link_address"), u32("trail.interface"), list(ip("trail.forwarder")) })

local announcement = signed("announcement", {
  bytes("announcement.certificate"), bytes16("announcement.ticket"), ip("announcement.address"),
  time("announcement.time"),
})
local query = signed("query", { ticket, ip("query.target"), time("query.time") })

local envelope = signed("envelope", {
  ticket, ip("envelope.link_address"), time("envelope.time"),
  one_of("envelope.kind", {
    { "Probe", bool("probe.wants_reply") },
    { "Ticket request", list(bytes16("ticket_request.ticket")) },
    { "Ticket reply", list(ticket) },
    { "Beacon", structure("beacon", { announcement, route }) },
    { "Route request", structure("route_request", { query, route }) },
    { "Route reply", signed("route_reply", { bytes32("route_reply.query"), route }) },
    { "Route error", signed("route_error", { flow, u8("route_error.position") }) },
    { "Order", order },
    { "Order reply", order_reply },
    { "Uplink", structure("uplink", { trail, petition }) },
    { "Downlink", structure("downlink", { trail, answer }) },
  }),
})

local version = u8("version")
local content = one_of("kind", {
  { "Data", data }, { "Receipt", receipt }, { "Envelope", envelope }, { "Petition", petition }, { "Answer", answer },
  { "Solicitation" },
})

local function frame(cursor, tree)
  version(cursor, tree)
  if cursor.buffer(0, 1):uint() ~= VERSION then refuse("Unknown version") end
  if cursor.buffer:len() > MAX_FRAME_SIZE then refuse("The frame is too long") end
  content(cursor, tree)
  if cursor.offset < cursor.buffer:len() then refuse("Trailing bytes") end
end

scpd.fields = fields
scpd.experts = { malformed }

function scpd.dissector(buffer, packet, root)
  local cursor = { buffer = buffer, offset = 0, summary = {} }
  local tree = root:add(scpd, buffer())
  local ok, fault = pcall(frame, cursor, tree)
  if not ok then
    if type(fault) ~= "table" then error(fault, 0) end
    tree:add_proto_expert_info(malformed, fault.reason)
    table.insert(cursor.summary, "[" .. fault.reason .. "]")
  end
  packet.cols.protocol = "SCPD"
  packet.cols.info = table.concat(cursor.summary, ", ")
end

DissectorTable.get("udp.port"):add(PORT, scpd)
