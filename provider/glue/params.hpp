// Typed access to OSSL_PARAM lists. A parameter that is absent is no fault; one of the wrong type or size raises an
// error that names it, and gives false. The list may be null.
#pragma once

#include <openssl/params.h>

#include <optional>

#include "asm/base/ct.hpp"
#include "provider/glue/provider.hpp"

namespace meshcrypt {

// Text and bytes point into the list.
class ParamReader {
 public:
  ParamReader(const Provider& provider, const OSSL_PARAM* params) : provider_(provider), params_(params) {}

  [[nodiscard]] bool read(const char* key, int& value) const;
  [[nodiscard]] bool read(const char* key, std::size_t& value) const;
  [[nodiscard]] bool read(const char* key, const char*& text) const;
  [[nodiscard]] bool read(const char* key, std::optional<Bytes>& bytes) const;

 private:
  const Provider& provider_;
  const OSSL_PARAM* params_;
};

class ParamWriter {
 public:
  ParamWriter(const Provider& provider, OSSL_PARAM* params) : provider_(provider), params_(params) {}

  [[nodiscard]] bool write(const char* key, int value) const;
  [[nodiscard]] bool write(const char* key, std::size_t value) const;
  [[nodiscard]] bool write(const char* key, const char* text) const;
  [[nodiscard]] bool write(const char* key, Bytes bytes) const;

  // A big-endian number, in time that does not depend on its value.
  [[nodiscard]] bool write_number(const char* key, Bytes number) const;

 private:
  const Provider& provider_;
  OSSL_PARAM* params_;
};

// Widens a big-endian number to fill `out`, in the byte order of an integer parameter.
void to_native(Bytes number, MutableBytes out);

// The text of a parameter, or null if it is not a terminated string.
const char* text_of(const OSSL_PARAM& param);

}  // namespace meshcrypt
