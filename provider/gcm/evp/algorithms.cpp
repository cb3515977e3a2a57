#include "provider/algorithms.hpp"

namespace meshcrypt::gcm {

Algorithms algorithms(const Provider& /*provider*/, int /*operation*/) { return {}; }

}  // namespace meshcrypt::gcm
