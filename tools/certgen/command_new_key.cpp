// The commands that need no CA: ca and request.
#include "tools/certgen/describe.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/certgen/networks.hpp"
#include "tools/certgen/terms.hpp"
#include "tools/certgen/workspace.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr Duration usual_ca_lifetime = std::chrono::days{10 * 365};

Request make_request(const std::string& name, EVP_PKEY& key) {
  constexpr std::string_view action = "make a request";
  Request request{require(X509_REQ_new(), action)};
  require(X509_REQ_set_subject_name(request.get(), subject_named(name).get()), action);
  require(X509_REQ_set_pubkey(request.get(), &key), action);
  require(X509_REQ_sign(request.get(), &key, signing_digest(key)), action);
  return request;
}

}  // namespace

void run_ca(const Options& options, Report& report) {
  check_name("name", options.name);
  const std::vector<Prefix> networks = parse_networks(options.network);
  const Subject subject = parse_subject(options.subject, options.name);
  if (common_name(*subject) != options.name)
    throw Error("a CA's name is its subject's CN, so the two cannot differ; leave the CN out of --subject");
  const Serial serial = parse_serial(options.serial);
  const Time now = signing_time();
  const Terms terms{start_of_validity(options, now), now + parse_lifetime(options.lifetime, usual_ca_lifetime, now),
                    serial.get(), subject.get()};
  const Key key = make_key(options.algorithm, options, report);
  const Certificate ca = make_ca_certificate(options.name, networks, *key, terms);

  const std::string certificate_path = output_path("", options.dir, "ca", ".crt");
  const std::string key_path = output_path(options.out_key, options.dir, "ca", ".key");
  Workspace workspace{options.dir, report, IfAbsent::create};
  if (workspace.record().has_ca()) {
    throw Error("a CA already exists in " + in_quotes(options.dir) +
                ", and certgen does not overwrite it; --dir names another folder");
  }
  const bool copied = is_another_file(options.out_cert, certificate_path);
  workspace.outputs().claim(certificate_path, "--dir");
  workspace.outputs().claim(key_path, options.out_key.empty() ? "--dir" : "--out-key");
  if (copied) workspace.outputs().claim(options.out_cert, "--out-cert");
  workspace.add_key(key_path, key_to_pem(*key, passphrase_for_new_keys(options)));
  const std::string pem = der_to_pem("CERTIFICATE", to_der(i2d_X509, *ca));
  workspace.add_file(certificate_path, pem);
  if (copied) workspace.add_file(options.out_cert, pem);
  workspace.commit([&] { workspace.record().set_ca(*ca); }, "the certificate is in " + in_quotes(certificate_path));

  report.add("certificates", fields_of(*ca),
             {{"certificate_file", copied ? options.out_cert : certificate_path}, {"key_file", key_path}});
  report.say("Made the CA " + in_quotes(options.name) + " for " + networks_text(networks) + " until " +
             time_with_distance(terms.not_after, now) + ": " + printable(certificate_path) + ", " +
             (copied ? output_name(options.out_cert) + ", " : "") + output_name(key_path));
}

void run_request(const Options& options, Report& report) {
  check_node_name(options.name);
  const Key key = make_key(options.algorithm, options, report);
  NewPaths made;
  if (!options.out_dir.empty()) made.make_folders(options.out_dir, 0700);
  const std::string key_path = output_path(options.out_key, options.out_dir, options.name, ".key");
  const std::string request_path = output_path(options.out_csr, options.out_dir, options.name, ".csr");
  Outputs outputs;
  outputs.claim(key_path, options.out_key.empty() ? "--out-dir" : "--out-key");
  outputs.claim(request_path, options.out_csr.empty() ? "--out-dir" : "--out-csr");

  const Request request = make_request(options.name, *key);
  write_key_and_companion(*key, key_path,
                          {request_path, der_to_pem("CERTIFICATE REQUEST", to_der(i2d_X509_REQ, *request))}, made,
                          options, report);

  report.add("requests", fields_of(*request), {{"request_file", request_path}, {"key_file", key_path}});
  report.say("Keep " + (key_path == standard_stream ? "the key" : printable(key_path)) + " here, and take " +
             (request_path == standard_stream ? "the request" : printable(request_path)) +
             " to the CA for `certgen node --csr`");
}

}  // namespace meshcrypt::certgen
