// What the contexts of all the authenticated ciphers have: a key, an IV and a tag, as EVP callers set them in whatever
// order. A cipher derives from it, and hides the functions whose rules it does not share. See functions.hpp.
#pragma once

#include <openssl/params.h>

#include "asm/base/block.hpp"
#include "provider/glue/provider.hpp"

namespace meshcrypt::aead {

// The default provider's limit for GCM.
inline constexpr std::size_t max_iv_size = 128;

// The facts about one cipher at every size of key.
struct Profile {
  unsigned mode;  // EVP_CIPH_..._MODE
  std::size_t block_size = 1;

  std::size_t min_iv_size;
  std::size_t max_iv_size;
  std::size_t stated_iv_size;                  // what EVP_CIPHER_get_iv_length() gives
  std::size_t first_iv_size = stated_iv_size;  // what a new context has

  std::uint32_t tag_sizes;  // bit n allows n bytes
  const char* tag_sizes_in_words;
  std::size_t first_tag_size = 16;
};

// Where an update writes. Without `data`, the input is associated data.
struct Output {
  std::uint8_t* data;
  std::size_t room;
  std::size_t& written;
};

// A function that returns false has raised an error, unless it says otherwise.
class Context {
 public:
  [[nodiscard]] const Provider& provider() const { return *provider_; }
  [[nodiscard]] std::size_t key_size() const { return key_size_; }
  [[nodiscard]] std::size_t iv_size() const { return iv_size_; }
  [[nodiscard]] std::size_t tag_size() const { return tag_size_; }

  // A null key or IV leaves the present one. The caller then gives the key to set_key(). A message under way ends if
  // the direction changes.
  bool init(Direction direction, Bytes key, Bytes iv);
  bool set_iv_size(std::size_t size);
  bool get_iv(Bytes& iv) const;

  // Null data sets the size, which is fixed once a message has begun. Otherwise both take just that size.
  bool set_tag(Bytes tag);
  bool get_tag(MutableBytes tag) const;

  // For parameters other than the tag, the IV and their sizes. The key's size may be set to what it is.
  static bool get_other(OSSL_PARAM& /*param*/) { return true; }
  bool set_others(const OSSL_PARAM params[]) const;
  static const OSSL_PARAM gettable[], settable[];

  // The key's tables follow the context in one allocation, as their size differs greatly between kernels.
  [[nodiscard]] std::size_t allocation_size(std::size_t own_size) const {
    return own_size + tables_alignment + tables_size_;
  }
  // Gives a copy tables of its own, in the memory that follows it.
  void move_tables(void* end);

 protected:
  enum class Phase {
    no_iv,
    iv_dropped,  // by a change of its size
    iv_given,
    started,
    iv_spent,
  };

  enum class Tag { none, given, made };

  Context(const Provider& provider, const Profile& profile, std::size_t key_size, std::size_t tables_size)
      : provider_(&provider),
        profile_(&profile),
        tables_size_(tables_size),
        key_size_(key_size),
        iv_size_(profile.first_iv_size),
        tag_size_(profile.first_tag_size) {}

  [[nodiscard]] bool has_iv() const { return phase_ != Phase::no_iv && phase_ != Phase::iv_dropped; }
  [[nodiscard]] Bytes iv() const { return {iv_.data(), iv_size_}; }
  [[nodiscard]] bool encrypting() const { return direction_ == Direction::encrypt; }

  bool take_key_and_iv(Direction direction, Bytes key, Bytes iv);
  bool set_tag_size(std::size_t size);
  void take_tag(Bytes tag);

  bool check_key() const { return has_key_ || provider_->fail(Reason::cipher_failed, "no key has been set"); }
  // Whether there are a key and an IV that is not spent.
  bool check_ready() const;
  // Whether the profile allows it.
  bool check_tag_size(std::size_t size, Reason reason) const;
  bool check_room(const Output& out, std::size_t size) const;
  // Whether a decrypter has its tag.
  bool check_tag_given() const;

  void begin_message();
  // Spends the IV, and keeps the tag or compares it. A wrong tag raises no error.
  bool end_message(const Block& tag);

  const Provider* provider_;
  const Profile* profile_;
  void* tables_ = nullptr;
  std::size_t tables_size_;
  std::size_t key_size_;
  std::size_t iv_size_;
  std::size_t tag_size_;
  Direction direction_ = Direction::decrypt;
  Phase phase_ = Phase::no_iv;
  Tag tag_state_ = Tag::none;
  bool has_key_ = false;
  Block tag_{};
  std::array<std::uint8_t, max_iv_size> iv_{};
};

// Wipes the text of a message whose tag is wrong, raises an error, and returns false.
bool refuse_forgery(const Provider& provider, MutableBytes text, const char* what);

}  // namespace meshcrypt::aead
