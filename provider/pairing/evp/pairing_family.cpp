#include "provider/pairing/evp/pairing_family.hpp"

#include <meshcrypt.h>

#include "provider/glue/operations.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::pairing {
namespace {

class PointSum {
 public:
  explicit PointSum(const PairingFamily& family) : family_(family) {}

  static KdfFunctions functions() {
    return {.create = +[](void* provider) -> void* { return make(family<PairingFamily>(as<Provider>(provider))); },
            .free = destroy<PointSum>,
            .dup = duplicate,
            .reset = +[](void* context) { as<PointSum>(context).points_.clear(); },
            .derive = derive,
            .set_params = set_params,
            .settable_params = settable_params};
  }

 private:
  static PointSum* make(const PairingFamily& family) { return create<PointSum>(family.provider(), family); }

  static void* duplicate(void* context) {
    const PointSum& original = as<PointSum>(context);
    Owned<PointSum> copy{make(original.family_)};
    return copy && copy->points_.append(original.family_.provider(), original.points_.bytes()) ? copy.release()
                                                                                               : nullptr;
  }

  static const OSSL_PARAM* settable_params(void* /*context*/, void* /*provider*/) {
    static const OSSL_PARAM list[] = {OSSL_PARAM_octet_string(MESHCRYPT_KDF_PARAM_POINTS, nullptr, 0), OSSL_PARAM_END};
    return list;
  }

  static int set_params(void* context, const OSSL_PARAM params[]) {
    auto& self = as<PointSum>(context);
    return read_list(self.family_.provider(), params, MESHCRYPT_KDF_PARAM_POINTS, max_signers * G2::size, self.points_);
  }

  static int derive(void* context, std::uint8_t* out, std::size_t size, const OSSL_PARAM params[]) {
    const auto& self = as<PointSum>(context);
    const Curve* curve = self.family_.curve();
    if (curve == nullptr || set_params(context, params) == 0) return 0;
    if (size == G1::size) return self.add(curve->g1, {out, size});
    if (size == G2::size) return self.add(curve->g2, {out, size});
    return self.family_.provider().fail(Reason::bad_key_length, "a sum has 48 or 96 bytes, not %zu", size);
  }

  template <class F>
  [[nodiscard]] bool add(const Group<F>& group, MutableBytes out) const {
    const Provider& provider = family_.provider();
    const Bytes points = points_.bytes();
    const std::size_t count = points.size() / group.size;
    if (count == 0 || count > max_signers || points.size() % group.size != 0) {
      return provider.fail(Reason::bad_parameter, "'points' must hold 1 to %zu points of %zu bytes, but has %zu bytes",
                           max_signers, group.size, points.size());
    }
    typename Group<F>::Point sum{};
    for (std::size_t i = 0; i < count; ++i) {
      typename Group<F>::NormalPoint point;
      if (const Fault fault = group.decode(points.subspan(i * group.size, group.size), point)) {
        return provider.fail(Reason::point_is_malformed, "point %zu of the sum %s", i + 1, fault);
      }
      group.law.add_vartime(sum, point);
    }
    if (group.law.field.is_zero_vartime(sum.z)) return provider.fail(Reason::point_at_infinity, "the sum is infinity");
    group.encode(sum, out);
    return true;
  }

  const PairingFamily& family_;
  MessageBuffer points_;
};

const DispatchTable<KdfFunctions> sum_table{PointSum::functions()};

}  // namespace

bool PairingFamily::offer(AlgorithmLists& lists) {
  lists.add(OSSL_OP_KDF, {MESHCRYPT_KDF_BLS_SUM, our_property, sum_table.get(), "The sum of points of BLS12-381."});
  return true;
}

const Curve* PairingFamily::curve() const {
  const Curve* curve = once(curve_, [&] { return Curve::make(arithmetic_); });
  if (curve == nullptr) provider().fail(Reason::out_of_memory, "setting up BLS12-381");
  return curve;
}

bool read_list(const Provider& provider, const OSSL_PARAM params[], const char* name, std::size_t max_size,
               MessageBuffer& list) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, name);
  if (param == nullptr) return true;
  MessageBuffer joined;
  for (; param != nullptr; param = OSSL_PARAM_locate_const(param + 1, name)) {
    std::optional<Bytes> more;
    if (!ParamReader{provider, param}.read(name, more)) return false;
    if (more->size() > max_size - joined.bytes().size()) {
      return provider.fail(Reason::limit_exceeded, "'%s' has more than %zu bytes", name, max_size);
    }
    if (!joined.append(provider, *more)) return false;
  }
  list = std::move(joined);
  return true;
}

}  // namespace meshcrypt::pairing
