// Operators on the elements of either field, for formulas that run too seldom for their copies to matter.
#pragma once

#include <bit>

namespace meshcrypt::pairing {

template <class F>
class Value {
 public:
  using Element = typename F::Element;

  Value(const F& field, const Element& start) : element(start), field_(&field) {}

  [[gnu::noinline]] friend Value operator+(const Value& a, const Value& b) {
    Value sum{a.field_};
    a.field_->add(sum.element, a.element, b.element);
    return sum;
  }
  [[gnu::noinline]] friend Value operator-(const Value& a, const Value& b) {
    Value difference{a.field_};
    a.field_->subtract(difference.element, a.element, b.element);
    return difference;
  }
  [[gnu::noinline]] friend Value operator*(const Value& a, const Value& b) {
    Value product{a.field_};
    a.field_->multiply(product.element, a.element, b.element);
    return product;
  }

  // By a small public number that is not zero.
  [[gnu::noinline]] friend Value operator*(unsigned n, const Value& a) {
    Value sum = a;
    for (unsigned bit = std::bit_floor(n) / 2; bit != 0; bit /= 2) {
      a.field_->add(sum.element, sum.element, sum.element);
      if ((n & bit) != 0) a.field_->add(sum.element, sum.element, a.element);
    }
    return sum;
  }

  [[nodiscard]] Value times_xi() const {
    Value product{field_};
    field_->times_xi(product.element, element);
    return product;
  }

  Element element;

 private:
  explicit Value(const F* field) : field_(field) {}

  const F* field_;
};

}  // namespace meshcrypt::pairing
