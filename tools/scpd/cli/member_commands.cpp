// `scpd nodes` and `publish`.
#include <fmt/core.h>
#include <openssl/x509v3.h>
#include <nlohmann/json.hpp>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/cli/desk.hpp"
#include "tools/scpd/cli/output.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/publishing.hpp"
#include "tools/scpd/web/topology_views.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr std::size_t max_published_files = 250'000;  // a CA's 100,000 nodes with their keys, and room to spare

// What a folder has for the mesh. No file of keys is opened.
struct Findings {
  Findings(const std::string& folder, const Admission& admission) {
    std::error_code error;
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator{folder, error}) {
      if (paths.size() == max_published_files)
        throw tools::Error(fmt::format("{} has more than {} files", tools::in_quotes(folder), max_published_files));
      paths.insert(entry.path());
    }
    if (error) throw tools::Error("cannot read " + tools::in_quotes(folder) + ": " + error.message());
    for (const std::filesystem::path& path : paths) {
      const std::string name = tools::ascii_lowercase(path.filename().string());
      if (name == "ca.key")
        warnings.push_back(tools::in_quotes(path.string()) + " was not read, and should not be on an access point");
      // Hidden files include the "._alice.crt" that macOS leaves on a USB stick.
      if (name.starts_with('.') || !tools::is_one_of(name.substr(name.rfind('.') + 1), "crt cer der pem crl") ||
          !tools::is_regular_file(path))
        continue;
      try {
        read(path, admission);
      } catch (const tools::Error& fault) {
        refused.push_back(tools::in_quotes(path.string()) + ": " + fault.what());
      }
    }
  }

  void read(const std::string& path, const Admission& admission) {
    const tools::PublicObjects found = tools::read_public_objects(path);
    if (found.certificates.empty() && found.crls.empty() && !path.ends_with(".pem"))
      throw tools::Error("it holds no certificate or CRL");
    for (const tools::Crl& crl : found.crls) {
      const CrlRef list = admission.check_crl(as_bytes(tools::to_der(i2d_X509_CRL, *crl)));
      if (!list) throw tools::Error("it is not a full CRL that a trusted CA has signed");
      crls.push_back(list);
    }
    for (const tools::Certificate& certificate : found.certificates) {
      if (X509_check_ca(certificate.get()) == 1) continue;
      const Bytes der = to_bytes(tools::to_der(i2d_X509, *certificate));
      certificates.push_back({der, admission.require(der, std::nullopt)});
    }
  }

  std::vector<CrlRef> crls;
  std::vector<Candidate> certificates;
  std::vector<std::string> refused;
  std::vector<std::string> warnings;
};

}  // namespace

int nodes_command(const Config& config, const Arguments& arguments) {
  Desk desk{config};
  const Overview overview = read_overview(desk.ledger, desk.census, *desk.membership.admission, wall_clock());
  Json nodes = arguments.format == Format::netjson ? netjson_of(overview) : nodes_json(overview);
  if (arguments.format != Format::text) {
    print_json(nodes);
    return 0;
  }
  for (Json& node : nodes) {
    if (node.at("renewal_waiting")) node["expires"] = text_of(node.at("expires")) + " (renewal waiting)";
    for (const char* key : {"renewal_waiting", "access_point", "second_address"}) node.erase(key);
  }
  print_table(nodes);
  return 0;
}

int publish_command(const Config& config, const Arguments& arguments) {
  Desk desk{config};
  const Admission& admission = *desk.membership.admission;
  Findings found{arguments.folder, admission};
  if (found.crls.empty() && found.certificates.empty() && found.refused.empty()) {
    throw tools::Error(tools::in_quotes(arguments.folder) + " holds no node's certificate and no CRL");
  }

  std::vector<std::string> lines;
  Json crls = Json::array();
  std::vector<Event> events;
  desk.ledger.write([&] {
    for (const CrlRef& crl : found.crls) {
      const bool is_new = store_crl(desk.ledger, *crl, admission, wall_clock(), events);
      crls.push_back({{"number", crl->edition.number},
                      {"revoked", crl->entries.size()},
                      {"outcome", is_new ? "published" : "unchanged"}});
      lines.push_back(fmt::format(
          fmt::runtime(is_new ? "published CRL number {}" : "CRL number {} is no later than the one in force"),
          crl->edition.number));
    }
    publish_certificates(desk.ledger, found.certificates, admission, wall_clock());
  });
  desk.prompt_daemon();

  for (const Event& event : events) lines.push_back(event.text);
  Json certificates = Json::array();
  std::map<Offering, std::vector<std::string>> names;
  for (const auto& [der, holder, outcome] : found.certificates) {
    names[outcome].push_back(holder.name);
    certificates.push_back({{"name", holder.name},
                            {"address", to_string(holder.address)},
                            {"expires", time_text(holder.not_after)},
                            {"outcome", offering_names.at(static_cast<std::size_t>(outcome))}});
  }
  for (const auto& [outcome, holders] : names) {
    lines.push_back(fmt::format("{} {}: {}", tools::count_of(holders.size(), "certificate"),
                                offering_names.at(static_cast<std::size_t>(outcome)), tools::first_few(holders, ", ")));
  }
  if (arguments.format == Format::json || !lines.empty()) {
    print_result(
        arguments.format,
        {{"certificates", certificates}, {"crls", crls}, {"refused", found.refused}, {"warnings", found.warnings}},
        tools::join(lines, "\n"));
  }
  for (const std::string& warning : found.warnings) log_line("warning: " + warning);
  if (!found.refused.empty()) log_line("not published: " + tools::first_few(found.refused, "; "));
  return found.refused.empty() ? 0 : 1;
}

}  // namespace meshcrypt::scpd
