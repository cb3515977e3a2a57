#include "provider/algorithms.hpp"

namespace meshcrypt::rawkey {

Algorithms algorithms(const Provider& /*provider*/, int /*operation*/) { return {}; }
bool register_objects(const Provider& /*provider*/) { return true; }

}  // namespace meshcrypt::rawkey
