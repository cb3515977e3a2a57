-- A Wireshark dissector for version 2 of the scpd protocol (docs/scpd-protocol.md). It checks no signature or seal.
--
--   tshark -X lua_script:scpd.lua -r capture.pcap -O scpd

local PORT, VERSION, MAX_FRAME_SIZE, MAX_EXTENSIONS_SIZE = 61283, 2, 16384, 512
local NUMBERED, URGENT, PART = 128, 129, 130
local LARGEST_PART, MOST_PARTS, PART_LIFE_SECONDS = 1222, 14, 1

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
    return function(cursor, tree)
      local range = take(cursor, size)
      tree:add(field, range)
      return range
    end
  end
end

local u8, u16 = fixed(ProtoField.uint8, 1), fixed(ProtoField.uint16, 2)
local u32, u64 = fixed(ProtoField.uint32, 4), fixed(ProtoField.uint64, 8)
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

local function optional(read)
  return function(cursor, tree)
    local is_there = take(cursor, 1):uint()
    if is_there > 1 then refuse("A truth value is neither 0 nor 1") end
    if is_there == 1 then read(cursor, tree) end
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

-- Each alternative is {title, reader...}, in the order of the kinds. The titles make up the packet list's summary.
local function one_of(name, alternatives)
  local titles = {}
  for index, alternative in ipairs(alternatives) do titles[index - 1] = alternative[1] end
  local field = register(ProtoField.uint8, name, base.DEC, titles)
  return function(cursor, tree)
    local kind = take(cursor, 1)
    tree:add(field, kind)
    local alternative = alternatives[kind:uint() + 1] or refuse("Unknown kind")
    table.insert(cursor.summary, alternative[1])
    for index = 2, #alternative do alternative[index](cursor, tree) end
  end
end

-- The structures of tools/scpd/protocol/messages.hpp and its includes.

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
  optional(ip("ticket.second_address")), list(structure("subnet", { ip("subnet.first"), u8("subnet.length") })),
})

local order = signed("order", { route, time("order.expires"), bytes("order.ephemeral_key"), bool("order.free") })
local order_reply = signed("order_reply", { flow, bytes("order_reply.ephemeral_key") })
local data = structure("data", {
  flow, u32("data.sequence"), u64("data.bytes_sent"), bytes("data.ciphertext"), bytes("data.signature"),
  bytes8("data.seal"), bytes16("data.chain"),
})
local manifest = structure("manifest", {
  flow, u32("manifest.sequence"), u64("manifest.bytes_sent"), bytes("manifest.hashes"), bytes("manifest.signature"),
  bytes8("manifest.seal"), bytes16("manifest.chain"),
})
local listed = structure("listed", {
  bytes8("listed.flow"), u32("listed.sequence"), bool("listed.by_sha256"), bytes("listed.ciphertext"),
})
local voucher = structure("voucher", {
  flow, u32("voucher.sequence"), u64("voucher.bytes_sent"), bytes32("voucher.ciphertext_hash"),
  bytes("voucher.signature"),
})
local receipt = signed("receipt", {
  voucher, bytes16("receipt.chain"), u64("receipt.bytes_received"), u32("receipt.serial"), bool("receipt.outdated"),
})
local outlook = structure("outlook", {
  u32("outlook.cost"), u16("outlook.loss"), u16("outlook.mtu"), u16("outlook.blake2b_time"), u16("outlook.sha256_time"),
})
local claim = one_of("claim.kind", {
  { "Claim", structure("claim", { order, receipt, u8("claim.position"), bytes16("claim.proof") }) },
  { "Stored claim", bytes("stored_claim") },
})

local link_report = structure("link_report", {
  ip("link_report.neighbour"), u32("link_report.cost"), u8("link_report.loss_out_percent"),
  u8("link_report.loss_in_percent"),
})
local exposure = structure("exposure", {
  ip("exposure.host"), u8("exposure.protocol"), u16("exposure.first_port"), u16("exposure.last_port"),
})
local particulars = structure("particulars", {
  bytes16("particulars.ledger"), bytes16("particulars.ticket"), u32("particulars.secret"), u64("particulars.run"),
  u32("particulars.uptime"), list(ip("particulars.rival")), route, optional(list(link_report)),
})
local petition = signed("petition", {
  bytes("petition.certificate"), ip("petition.link_address"), time("petition.time"), u64("petition.nonce"),
  one_of("petition.kind", {
    { "Join", bytes("petition.ephemeral_key"), list(exposure) }, { "Claims", list(claim) },
    { "Inquiry", bool("petition.wants_history") },
  }),
  particulars,
})
local grant = structure("grant", { ticket, bytes("grant.ephemeral_key"), bytes("grant.sealed_chain_key") })
local statement = structure("statement", {
  bytes16("statement.ticket"), bytes16("statement.salt"), bytes("statement.ciphertext"),
})
local verdict = structure("verdict", { bool("verdict.booked"), flow, u64("verdict.bytes_shared") })
local answer = signed("answer", {
  bytes16("answer.issuer"), bytes32("answer.petition"),
  one_of("answer.kind", { { "Grant", grant }, { "Denial", text("answer.reason") }, { "Verdicts", list(verdict) } }),
  statement, bytes("answer.renewal"),
})
local trail = structure("trail", { ip("trail.link_address"), u32("trail.interface"), list(ip("trail.forwarder")) })

local edition = structure("edition", {
  bytes16("edition.subject"), u64("edition.number"), time("edition.time"), u32("edition.size"),
})
local offer = structure("offer", { list(edition) })
local fetch = structure("fetch", { edition, u32("fetch.offset") })
local piece = structure("piece", { edition, u32("piece.offset"), bytes("piece.bytes") })

local greeting = structure("greeting", { bytes("greeting.key"), u16("greeting.mtu"), u8("greeting.neighbours") })
local function exit(name) return structure(name, { bool(name .. ".allowed"), bool(name .. ".routed") }) end
local announcement = signed("announcement", {
  bytes32("announcement.certificate_hash"), bytes16("announcement.ticket"), ip("announcement.address"),
  time("announcement.time"), terms, exit("announcement.ipv4_exit"), exit("announcement.ipv6_exit"),
})
local beacon = structure("beacon", {
  announcement, route, u32("beacon.cost"), structure("beacon.shorter", { list(bytes16("beacon.shorter.ticket")) }),
  u32("beacon.shorter_cost"), offer, greeting, bytes("announcement.certificate"),
})

local query = signed("query", {
  ticket, ip("query.target"), time("query.time"), bool("query.thrifty"), bool("query.thorough"),
  list(ip("query.guide")),
})
local route_request = structure("route_request", {
  query, route, u32("route_request.cost"), list(ip("route_request.relay")),
})
local route_error = signed("route_error", {
  flow, u8("route_error.position"),
  one_of("route_error.cause", {
    { "Broken" }, { "Unpaid" }, { "Congested", u32("route_error.rate"), u32("route_error.backlog") },
  }),
  u32("route_error.serial"),
})

-- It has one name in an envelope, a note and a call, so that a filter finds a message in any of them.
local control = one_of("envelope.kind", {
  { "Probe", greeting },
  { "Ticket request", list(bytes16("ticket_request.ticket")) },
  { "Ticket reply", list(ticket) },
  { "Beacon", beacon },
  { "Route request", route_request },
  { "Route reply", signed("route_reply", { bytes32("route_reply.query"), route, u32("route_reply.cost") }) },
  { "Route error", route_error },
  { "Order", order },
  { "Order reply", order_reply },
  { "Uplink", structure("uplink", { trail, petition }) },
  { "Downlink", structure("downlink", { trail, answer }) },
  { "Echo", structure("echo", { greeting }) },
  { "Offer", offer },
  { "Piece", piece },
  { "Answer", answer },
})
local envelope = signed("envelope", { ticket, ip("envelope.link_address"), time("envelope.time"), control })
local note = structure("note", { time("note.time"), control, bytes16("note.seal") })
local call = signed("call", { time("call.time"), control })

local run = structure("acknowledgement.run", { u16("acknowledgement.run.first"), u16("acknowledgement.run.count") })
local acknowledgement = structure("acknowledgement", {
  u16("acknowledgement.serial"), time("acknowledgement.time"), u32("acknowledgement.clock"),
  u16("acknowledgement.microseconds_held"), u16("acknowledgement.cost"), list(run),
  bytes8("acknowledgement.seal"),
})

local version = u8("version")
local content = one_of("kind", {
  { "Data", data }, { "Receipt", receipt, outlook }, { "Envelope", envelope }, { "Petition", petition },
  { "Answer", answer }, { "Solicitation" }, { "Fetch", fetch }, { "Acknowledgement", acknowledgement },
  { "Note", note }, { "Call", call }, { "Manifest", manifest }, { "Listed", listed },
})

local function remaining(cursor) return cursor.buffer:len() - cursor.offset end

local function frame(cursor, tree)
  local size = remaining(cursor)
  if version(cursor, tree):uint() ~= VERSION then refuse("Unknown version") end
  if size > MAX_FRAME_SIZE then refuse("The frame is too long") end
  content(cursor, tree)
  if remaining(cursor) > 0 then refuse("Trailing bytes") end
end

-- The wrappings of tools/scpd/protocol/datagram.hpp.

local wrapping = register(ProtoField.uint8, "wrapping", base.DEC, {
  [NUMBERED] = "Numbered", [URGENT] = "Numbered and urgent", [PART] = "Part",
})
local number, filling = u16("number"), register(ProtoField.bytes, "filling")
local part_whole, part_index, part_count = u16("part.whole"), u8("part.index"), u8("part.count")
local part_bytes = register(ProtoField.bytes, "part.bytes")

local function take_wrapping(cursor, tree, kind)
  if remaining(cursor) < 2 or cursor.buffer(cursor.offset, 2):uint() ~= VERSION * 256 + kind then return false end
  version(cursor, tree)
  tree:add(wrapping, take(cursor, 1))
  return true
end

local unfinished, finished -- frames: by their addresses and header, and by the packet that had their last part
function scpd.init() unfinished, finished = {}, {} end

-- The frame, if this packet has its last missing part. Wireshark dissects a packet again whenever it shows it.
local function reassemble(packet, whole, index, count, slice)
  if packet.visited then return finished[packet.number] end
  local key = table.concat({ tostring(packet.src), tostring(packet.dst), whole, count }, " ")
  local parts = unfinished[key]
  if not parts or packet.abs_ts - parts.began > PART_LIFE_SECONDS then parts = { began = packet.abs_ts } end
  unfinished[key] = parts
  parts[index + 1] = parts[index + 1] or slice
  for each = 1, count do
    if not parts[each] then return nil end
  end
  unfinished[key], finished[packet.number] = nil, table.concat(parts)
  return finished[packet.number]
end

local function part(cursor, tree, packet)
  local whole = part_whole(cursor, tree):uint()
  local index = part_index(cursor, tree):uint()
  local count = part_count(cursor, tree):uint()
  if index >= count or count > MOST_PARTS then refuse("A part's index or count is out of range") end
  if remaining(cursor) > LARGEST_PART then refuse("The part is too long") end
  local slice = take(cursor, math.max(remaining(cursor), 1))
  tree:add(part_bytes, slice)
  table.insert(cursor.summary, string.format("Part %d of %d", index + 1, count))
  local joined = reassemble(packet, whole, index, count, slice:raw())
  if not joined then return end
  frame({ buffer = ByteArray.new(joined, true):tvb("Reassembled frame"), offset = 0, summary = cursor.summary }, tree)
end

local function datagram(cursor, tree, packet)
  if take_wrapping(cursor, tree, NUMBERED) or take_wrapping(cursor, tree, URGENT) then
    number(cursor, tree)
    if remaining(cursor) == 0 then return table.insert(cursor.summary, "Poll") end
    local rest = cursor.buffer(cursor.offset)
    if rest:raw() == string.rep("\0", rest:len()) then
      tree:add(filling, rest)
      return table.insert(cursor.summary, "Filling")
    end
  end
  if take_wrapping(cursor, tree, PART) then return part(cursor, tree, packet) end
  frame(cursor, tree)
end

scpd.fields = fields
scpd.experts = { malformed }

function scpd.dissector(buffer, packet, root)
  local cursor = { buffer = buffer, offset = 0, summary = {} }
  local tree = root:add(scpd, buffer())
  local ok, fault = pcall(datagram, cursor, tree, packet)
  if not ok then
    if type(fault) ~= "table" then error(fault, 0) end
    tree:add_proto_expert_info(malformed, fault.reason)
    table.insert(cursor.summary, "[" .. fault.reason .. "]")
  end
  packet.cols.protocol = "SCPD"
  packet.cols.info = table.concat(cursor.summary, ", ")
end

DissectorTable.get("udp.port"):add(PORT, scpd)
