#include "tools/scpd/protocol/constructions.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

// The petition's name covers the petitioner's ephemeral key.
Bytes registration_info(const Digest& petition, const Grant& grant) {
  return labelled("registration key", encode(petition, grant.ephemeral));
}

Cipher statement_cipher(const SecretKey& chain_key, const Tag& salt) {
  return Cipher{derive_key(chain_key.bytes, labelled("statement key", salt))};
}

}  // namespace

IssuerId issuer_id(const PublicKey& key) { return first_bytes<16>(hash(labelled("issuer", encode(key)))); }

CertificateId certificate_id(const IssuerId& ca, const std::string& serial) {
  return first_bytes<16>(hash(labelled("certificate", encode(ca, serial))));
}

AccountId account_id(const std::string& account) {
  return first_bytes<8>(hash(labelled("account", as_bytes(account))));
}

LedgerId ledger_id(Time made, const SecretKey& first_secret) {
  const SecretKey name = derive_key(first_secret.bytes, labelled("ledger", {}));
  return *decode<LedgerId>(encode(made, first_bytes<8>(name.bytes)));
}

Tag ChainKey::start(const Voucher& voucher) { return mac_.of(labelled("chain start", encode(voucher), version_)); }

Tag ChainKey::extend(const Tag& chain) { return mac_.of(labelled("chain link", chain, version_)); }

Tag ChainKey::prove(const Voucher& voucher) { return mac_.of(labelled("relay proof", encode(voucher), version_)); }

SecretKey chain_key_for(const SecretKey& operator_secret, const TicketId& ticket, std::uint8_t version) {
  return derive_key(operator_secret.bytes, labelled("chain key", ticket, version));
}

bool seal_chain_key(Grant& grant, const Digest& petition, const Join& join, const SecretKey& chain_key) {
  const Ephemeral own;
  grant.ephemeral = own.public_key();
  const auto key = own.agree(join.ephemeral, registration_info(petition, grant));
  if (key) grant.sealed_chain_key = Cipher{*key}.seal(0, ticket_id(grant.ticket.body), chain_key.bytes);
  return key.has_value();
}

std::optional<SecretKey> open_chain_key(const Ephemeral& own, const Digest& petition, const Grant& grant) {
  SecretKey chain_key;
  if (grant.sealed_chain_key.size() != chain_key.bytes.size() + Cipher::tag_size) return std::nullopt;
  const auto key = own.agree(grant.ephemeral, registration_info(petition, grant));
  auto opened = key ? Cipher{*key}.open(0, ticket_id(grant.ticket.body), grant.sealed_chain_key) : std::nullopt;
  if (!opened) return std::nullopt;
  std::ranges::copy(*opened, chain_key.bytes.begin());
  OPENSSL_cleanse(opened->data(), opened->size());
  return chain_key;
}

SealedStatement seal_statement(const Statement& statement, const TicketId& ticket, const SecretKey& chain_key) {
  const Tag salt = first_bytes<16>(SecretKey::random().bytes);
  return {ticket, salt, statement_cipher(chain_key, salt).seal(0, ticket, encode(statement))};
}

std::optional<Statement> open_statement(const SealedStatement& sealed, const SecretKey& chain_key) {
  const auto opened = statement_cipher(chain_key, sealed.salt).open(0, sealed.ticket, sealed.ciphertext);
  return opened ? decode<Statement>(*opened) : std::nullopt;
}

std::optional<LinkKey> LinkKey::agree(const Ephemeral& own, ByteView peer, const Ip& own_address,
                                      const Ip& peer_address) {
  const auto [lower, higher] = std::minmax(own_address, peer_address);
  const auto key = own.agree(peer, labelled("link key", encode(lower, higher)));
  return key ? std::optional{LinkKey{*key}} : std::nullopt;
}

Seal LinkKey::seal_of(const Acknowledgement& acknowledgement, const Ip& from, const Ip& to) {
  const auto& [serial, time, clock, held, cost, runs, seal] = acknowledgement;
  return first_bytes<8>(mac_.of(labelled("acknowledgement", encode(from, to, serial, time, clock, held, cost, runs))));
}

Tag LinkKey::seal_of(const Note& note, const Ip& from, const Ip& to) {
  return mac_.of(labelled("note", encode(from, to, note.time, note.message)));
}

FlowCipher::FlowCipher(const SecretKey& key)
    : cipher_(derive_key(key.bytes, labelled("packet key", {}))),
      sealer_(derive_key(key.bytes, labelled("seal key", {}))) {}

std::optional<FlowCipher> FlowCipher::agree(const Ephemeral& own, ByteView peer, const FlowId& flow,
                                            const Bytes& reply_key) {
  const auto key = own.agree(peer, labelled("flow key", encode(flow, reply_key)));
  return key ? std::optional{FlowCipher{*key}} : std::nullopt;
}

void FlowCipher::encrypt(std::uint32_t sequence, Buffer& packet) {
  packet.widen({0, Cipher::tag_size});
  cipher_.seal_in_place(sequence, {}, packet.span());
}

bool FlowCipher::decrypt(std::uint32_t sequence, std::span<std::uint8_t> ciphertext) {
  return cipher_.open_in_place(sequence, {}, ciphertext);
}

Seal FlowCipher::seal_of(const Signed<Voucher>& voucher) { return first_bytes<8>(sealer_.of(encode(voucher))); }

bool FlowCipher::is_sealed(const Signed<Voucher>& voucher, const Seal& seal) {
  return CRYPTO_memcmp(seal_of(voucher).data(), seal.data(), seal.size()) == 0;
}

}  // namespace meshcrypt::scpd
