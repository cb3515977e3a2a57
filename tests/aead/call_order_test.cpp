// Calls in seeded orders, right and wrong. Any may be refused, but a tag or a verdict that comes out must be the one
// that the default provider gives for the calls that were accepted.
#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

enum class Call { way, tag_size, key, iv, declare, aad, tag, text, finish, get_tag, copy, count };

class Caller {
 public:
  Caller(OSSL_LIB_CTX* library, const char* mode) : plan_(random_envelope(random_, 16, 12, mode)) {
    session_ = std::make_unique<Session>(plan_.prepare(library, way_));
  }

  // The calls of one message, with some left out and others slipped in.
  void send_message() {
    plain_ = random_.bytes(random_.below(3) * 11);
    for (int step = 0; step < static_cast<int>(Call::count); ++step) {
      if (random_.below(12) == 0) make(static_cast<Call>(random_.below(static_cast<int>(Call::count))));
      if (random_.below(12) != 0) make(static_cast<Call>(step));
    }
  }

  int tags_checked = 0;
  int verdicts_checked = 0;

 private:
  // What the context has accepted since its IV.
  struct Accepted {
    Envelope envelope;
    Buffer in;
    Buffer out;
  };

  [[nodiscard]] bool is_ccm() const { return session_->mode() == EVP_CIPH_CCM_MODE; }

  Accepted& accepted() {
    if (!accepted_) accepted_ = {{plan_.key, plan_.iv, {}, plan_.mode}, {}, {}};
    return *accepted_;
  }

  void make(Call call) {
    switch (call) {
      case Call::way:
        require(session_->set_way(way_ = random_.below(2) == 0 ? encrypting : decrypting));
        break;
      case Call::tag_size:
        if (const std::size_t size = 8 + 8 * random_.below(2); session_->set_tag_size(size)) tag_size_ = size;
        break;
      case Call::key:
        require(session_->set_key(plan_.key = random_.bytes(16)));
        break;
      case Call::iv:
        require(session_->set_iv(plan_.iv = random_.bytes(12 + random_.below(2))));
        accepted_.reset();
        break;
      case Call::declare:
        session_->declare(plain_.size());
        break;
      case Call::aad:
        if (session_->authenticate(plan_.aad)) append(accepted().envelope.aad, plan_.aad);
        break;
      case Call::tag:
        if (const Buffer tag = planned().second; session_->set_tag(tag)) given_tag_ = tag;
        break;
      case Call::text:
        give_text();
        break;
      case Call::finish:
        finish();
        break;
      case Call::get_tag:
        get_tag();
        break;
      default:
        session_ = std::make_unique<Session>(*session_);
    }
    ERR_clear_error();
  }

  static void append(Buffer& to, Bytes more) { to.insert(to.end(), more.begin(), more.end()); }

  [[nodiscard]] std::pair<Buffer, Buffer> planned() const { return plan_.seal(stock_library(), plain_, tag_size_); }

  void give_text() {
    const Buffer in = way_ == encrypting ? plain_ : planned().first;
    Buffer out(in.size() + 16);
    const int written = session_->write(in, out.data());
    if (written < 0 || (in.empty() && !is_ccm())) return;
    append(accepted().in, in);
    append(accepted().out, Bytes{out}.first(written));
    if (is_ccm()) check_verdict();
  }

  void finish() {
    Buffer out(16);
    const int written = session_->write_last(out.data());
    if (written < 0) return;
    append(accepted().out, Bytes{out}.first(written));
    check_verdict();
  }

  void check_verdict() {
    if (way_ == encrypting) return;
    EXPECT_EQ(accepted().envelope.open(stock_library(), accepted().in, given_tag_), accepted().out);
    ++verdicts_checked;
  }

  void get_tag() {
    Buffer tag(tag_size_);
    if (!session_->get_tag(tag)) return;
    EXPECT_EQ(accepted().envelope.seal(stock_library(), accepted().in, tag.size()), std::pair(accepted().out, tag));
    ++tags_checked;
  }

  Random random_{15};
  Envelope plan_;
  Way way_ = encrypting;
  std::unique_ptr<Session> session_;
  Buffer plain_;
  std::size_t tag_size_ = 16;
  Buffer given_tag_;
  std::optional<Accepted> accepted_;
};

// The order of calls is the same code on every back end.
TEST(CallOrder, NeverGivesAWrongResult) {
  constexpr int messages = slow_build ? 1000 : 20000;
  for (const char* mode : {"CCM", "OCB"}) {
    SCOPED_TRACE(mode);
    Caller caller{meshcrypt_library(fastest_backend()), mode};
    for (int i = 0; i < messages && !HasFailure(); ++i) caller.send_message();
    EXPECT_GT(caller.tags_checked, messages / 8);
    EXPECT_GT(caller.verdicts_checked, messages / 8);
  }
}

}  // namespace
}  // namespace meshcrypt::test
