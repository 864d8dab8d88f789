#pragma once

#include "io/claim.hpp"

namespace skn {

/// The page with a last line that holds its digest. A site is often kept in a repository and written again on
/// another machine, where the ledger does not know it.
QByteArray sealedPage(const QByteArray& page);
/// The claim of an index.html: it knows an unbroken seal, and an unchanged page of the first release, which
/// had none.
Claim pageClaim(QStringList inputs, bool force);

} // namespace skn
