#pragma once

#include <QString>

namespace arcwright::test {

// Of a file in the repository. Only its own source knows where that is, so that the compiler's
// cache serves the other tests in any checkout.
QString sourcePath(const QString& path);

}  // namespace arcwright::test
