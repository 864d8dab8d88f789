#include "cli/option_advice.hpp"

#include "io/message.hpp"

namespace skn {
namespace {

QString adviceFor(const Diagnostic& diagnostic) {
    if (diagnostic.fittingTileWidth)
        return qformat("--tile {} fits", *diagnostic.fittingTileWidth);
    switch (diagnostic.code) {
    case Code::FileExists:
    case Code::WouldOverwriteInput:
        return "choose another name, or give --force to replace it";
    case Code::WouldLoseWork:
        return "choose another name, or give --force if that may be lost";
    case Code::NotReached:
        return "more --effort or other wishes may help";
    case Code::OutsideFile:
        return "if that is meant, give --allow-outside";
    case Code::UnknownSymbols:
        return "say what they mean with --legend, as in --legend 'X=#,*=$'";
    case Code::WrongEncoding:
    case Code::ControlCharacters:
        return "name the encoding with --encoding, such as CP1251 or CP932";
    case Code::UnclearLayout:
        return "choose one with --layout NAME";
    case Code::NoCellSize:
        return "give their size with --cell, and any --margin and --spacing";
    case Code::NotASheet:
        return "`sknkit build` makes a skin from other art, and `sknkit capture` from a screenshot; if it is "
               "a "
               "sheet after all, give its --grid COLSxROWS";
    case Code::NoGrid:
        return "--grid COLSxROWS sets the grid when a sheet is read; `sknkit build` makes a skin from other "
               "art, and `sknkit capture` from a screenshot";
    case Code::UnusualGrid:
        return "--grid COLSxROWS sets the grid when a sheet is read";
    default:
        return {};
    }
}

} // namespace

Diagnostic withAdvice(Diagnostic diagnostic) {
    if (const QString advice = adviceFor(diagnostic); !advice.isEmpty())
        diagnostic.message += "; " + advice;
    return diagnostic;
}

} // namespace skn
