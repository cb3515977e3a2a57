#include "provider/glue/params.hpp"

#include <algorithm>
#include <bit>

namespace meshcrypt {
namespace {

bool checked(const Provider& provider, const char* key, bool succeeded, const char* type) {
  return succeeded || provider.fail(Reason::bad_parameter, "'%s' must be %s", key, type);
}

bool answered(const Provider& provider, const char* key, bool succeeded, const char* type) {
  return succeeded || provider.fail(Reason::bad_request, "'%s' must be %s", key, type);
}

}  // namespace

const char* text_of(const OSSL_PARAM& param) {
  const char* text = nullptr;
  if (param.data == nullptr) return nullptr;
  if (param.data_type == OSSL_PARAM_UTF8_STRING) text = static_cast<const char*>(param.data);
  if (param.data_type == OSSL_PARAM_UTF8_PTR) text = *static_cast<const char* const*>(param.data);
  return text;
}

bool ParamReader::read(const char* key, int& value) const {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params_, key);
  return param == nullptr || checked(provider_, key, OSSL_PARAM_get_int(param, &value) == 1, "an integer");
}

bool ParamReader::read(const char* key, std::size_t& value) const {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params_, key);
  return param == nullptr || checked(provider_, key, OSSL_PARAM_get_size_t(param, &value) == 1, "an unsigned integer");
}

bool ParamReader::read(const char* key, const char*& text) const {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params_, key);
  if (param == nullptr) return true;
  text = text_of(*param);
  return checked(provider_, key, text != nullptr, "a string");
}

bool ParamReader::read(const char* key, std::optional<Bytes>& bytes) const {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params_, key);
  if (param == nullptr) return true;
  const void* data = param->data;
  if (param->data_type == OSSL_PARAM_OCTET_PTR && data != nullptr) data = *static_cast<const void* const*>(data);
  const bool is_octets = param->data_type == OSSL_PARAM_OCTET_STRING || param->data_type == OSSL_PARAM_OCTET_PTR;
  if (!checked(provider_, key, is_octets && (data != nullptr || param->data_size == 0), "an octet string"))
    return false;
  bytes = Bytes{static_cast<const std::uint8_t*>(data), param->data_size};
  return true;
}

bool ParamWriter::write(const char* key, int value) const {
  OSSL_PARAM* param = OSSL_PARAM_locate(params_, key);
  return param == nullptr || answered(provider_, key, OSSL_PARAM_set_int(param, value) == 1, "an integer");
}

bool ParamWriter::write(const char* key, std::size_t value) const {
  OSSL_PARAM* param = OSSL_PARAM_locate(params_, key);
  return param == nullptr || answered(provider_, key, OSSL_PARAM_set_size_t(param, value) == 1, "an integer");
}

bool ParamWriter::write(const char* key, const char* text) const {
  OSSL_PARAM* param = OSSL_PARAM_locate(params_, key);
  return param == nullptr ||
         answered(provider_, key, OSSL_PARAM_set_utf8_string(param, text) == 1, "a string with room for the value");
}

bool ParamWriter::write(const char* key, Bytes bytes) const {
  OSSL_PARAM* param = OSSL_PARAM_locate(params_, key);
  if (param == nullptr) return true;
  const void* data = bytes.empty() ? static_cast<const void*>("") : bytes.data();  // OpenSSL refuses a null pointer
  const int done = param->data_type == OSSL_PARAM_OCTET_PTR
                       ? OSSL_PARAM_set_octet_ptr(param, bytes.data(), bytes.size())
                       : OSSL_PARAM_set_octet_string(param, data, bytes.size());
  return answered(provider_, key, done == 1, "an octet string with room for the value");
}

bool ParamWriter::write_number(const char* key, Bytes number) const {
  OSSL_PARAM* param = OSSL_PARAM_locate(params_, key);
  if (param == nullptr) return true;
  const bool is_signed = param->data_type == OSSL_PARAM_INTEGER;
  param->return_size = number.size() + (is_signed ? 1 : 0);
  const bool fits = param->data == nullptr || param->data_size >= param->return_size;
  if (!answered(provider_, key, (is_signed || param->data_type == OSSL_PARAM_UNSIGNED_INTEGER) && fits,
                "an integer with room for the value")) {
    return false;
  }
  if (param->data == nullptr) return true;
  to_native(number, {static_cast<std::uint8_t*>(param->data), param->data_size});
  param->return_size = param->data_size;
  return true;
}

void to_native(Bytes number, MutableBytes out) {
  std::ranges::fill(out, 0);
  std::ranges::copy(number, out.last(number.size()).begin());
  if (std::endian::native == std::endian::little) std::ranges::reverse(out);
}

}  // namespace meshcrypt
