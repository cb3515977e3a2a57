-- A Wireshark dissector for version 2 of the scpd protocol (docs/scpd-protocol.md). It checks no signature.
--
--   tshark -X lua_script:scpd.lua -r capture.pcap -O scpd

local PORT, VERSION, MAX_FRAME_SIZE, MAX_EXTENSIONS_SIZE = 61283, 2, 16384, 512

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
local bytes8, bytes16, bytes32 = fixed(ProtoField.bytes, 8), fixed(ProtoField.bytes, 16), fixed(ProtoField.bytes, 32)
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

local extension = list(structure("extension", { u8("extension.kind"), bytes("extension.value") }))

-- Their limit includes the count and each one's kind and length.
local function extensions(cursor, tree)
  local start = cursor.offset
  extension(cursor, tree)
  if cursor.offset - start > MAX_EXTENSIONS_SIZE then refuse("The extensions are too long") end
end

-- Every signed body but a voucher ends with extensions.
local function signed(name, members)
  members[#members + 1] = extensions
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

local terms = structure("terms", {
  bytes16("terms.ledger"), u32("terms.secret"), u32("terms.send_price"), u32("terms.receive_price"),
  u8("terms.relay_percent"),
})
local ticket = signed("ticket", {
  bytes16("ticket.issuer"), bytes16("ticket.certificate"), text("ticket.curve"), bytes("ticket.key"),
  text("ticket.name"), text("ticket.account"), ip("ticket.address"), bool("ticket.access_point"),
  time("ticket.issued"), time("ticket.expires"), u64("ticket.order_limit"), terms,
})

local order = signed("order", { route, time("order.expires"), bytes("order.ephemeral_key"), bool("order.free") })
local order_reply = signed("order_reply", { flow, bytes("order_reply.ephemeral_key") })
local data = structure("data", {
  flow, u32("data.sequence"), u64("data.bytes_sent"), bytes16("data.chain"), bytes("data.ciphertext"),
  bytes("data.signature"), bytes8("data.seal"),
})
local voucher = structure("voucher", {
  flow, u32("voucher.sequence"), u64("voucher.bytes_sent"), bytes32("voucher.ciphertext_hash"),
  bytes("voucher.signature"),
})
local receipt = signed("receipt", {
  voucher, bytes16("receipt.chain"), u64("receipt.bytes_received"), u32("receipt.serial"), bool("receipt.outdated"),
})
local claim = one_of("claim.kind", {
  { "Claim", structure("claim", { order, receipt, u8("claim.position"), bytes16("claim.proof") }) },
  { "Stored claim", bytes("stored_claim") },
})

local particulars = structure("particulars", {
  bytes16("particulars.ledger"), bytes16("particulars.ticket"), u32("particulars.secret"), u64("particulars.run"),
  u32("particulars.uptime"), list(ip("particulars.rival")),
})
local petition = signed("petition", {
  bytes("petition.certificate"), ip("petition.link_address"), time("petition.time"), u64("petition.nonce"),
  one_of("petition.kind", { { "Join", bytes("petition.ephemeral_key") }, { "Claims", list(claim) }, { "Inquiry" } }),
  particulars,
})
local grant = structure("grant", { ticket, bytes("grant.ephemeral_key"), bytes("grant.sealed_chain_key") })
local statement = structure("statement", {
  bytes16("statement.ticket"), bytes16("statement.salt"), bytes("statement.ciphertext"),
})
local answer = signed("answer", {
  bytes16("answer.issuer"), bytes32("answer.petition"),
  one_of("answer.kind", {
    { "Grant", grant }, { "Denial", text("answer.reason") }, { "Verdicts", list(bool("verdict.booked")) },
  }),
  statement,
})
local trail = structure("trail", { ip("trail.link_address"), u32("trail.interface"), list(ip("trail.forwarder")) })

local edition = structure("edition", {
  bytes16("edition.subject"), u64("edition.number"), time("edition.time"), u32("edition.size"),
})
local offer = structure("offer", { list(edition) })
local fetch = structure("fetch", { edition, u32("fetch.offset") })
local piece = structure("piece", { edition, u32("piece.offset"), bytes("piece.bytes") })

local announcement = signed("announcement", {
  bytes("announcement.certificate"), bytes16("announcement.ticket"), ip("announcement.address"),
  time("announcement.time"), terms,
})
local query = signed("query", { ticket, ip("query.target"), time("query.time") })

local envelope = signed("envelope", {
  ticket, ip("envelope.link_address"), time("envelope.time"),
  one_of("envelope.kind", {
    { "Probe" },
    { "Ticket request", list(bytes16("ticket_request.ticket")) },
    { "Ticket reply", list(ticket) },
    { "Beacon", structure("beacon", { announcement, route, offer }) },
    { "Route request", structure("route_request", { query, route }) },
    { "Route reply", signed("route_reply", { bytes32("route_reply.query"), route }) },
    { "Route error", signed("route_error", { flow, u8("route_error.position") }) },
    { "Order", order },
    { "Order reply", order_reply },
    { "Uplink", structure("uplink", { trail, petition }) },
    { "Downlink", structure("downlink", { trail, answer }) },
    { "Echo", structure("echo", { ip("echo.prober"), time("echo.probe") }) },
    { "Offer", offer },
    { "Piece", piece },
  }),
})

local version = u8("version")
local content = one_of("kind", {
  { "Data", data }, { "Receipt", receipt }, { "Envelope", envelope }, { "Petition", petition }, { "Answer", answer },
  { "Solicitation" }, { "Fetch", fetch },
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
