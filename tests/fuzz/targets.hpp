#pragma once

#include <QByteArray>

#include <map>
#include <string>

namespace skn::fuzz {

/// Feeds bytes to one parser, and works with whatever it accepts. Throws if a promise is broken.
using Target = void (*)(const QByteArray& bytes);

/// By the name of their folder in tests/data/fuzz.
const std::map<std::string, Target>& targets();

} // namespace skn::fuzz
