#include "support/source_path.h"

namespace arcwright::test {

QString sourcePath(const QString& path) { return ARCWRIGHT_SOURCE_DIR "/" + path; }

}  // namespace arcwright::test
