#pragma once

#include "formats/jsoko/properties.hpp"
#include "io/diagnostic.hpp"

#include <string_view>

namespace skn {

/// The sections of a Sokoban++ ini that describe the board. The others dress that program's window.
struct SkinIni {
    Properties header;
    Properties background;
    Properties tiles;
};

/// As on Windows, the first of two equal keys wins, and quotes around a value are no part of it.
SkinIni parseSkinIni(const QByteArray& utf8, const QString& path, Diagnostics& diagnostics);

/// The name of the section that this line starts; empty if it starts none.
std::string_view iniSectionOf(std::string_view line);

} // namespace skn
