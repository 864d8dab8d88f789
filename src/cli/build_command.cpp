#include "authoring/building.hpp"
#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/skin_output.hpp"
#include "formats/skn/skn_format.hpp"

#include <QColor>
#include <QRegularExpression>

namespace skn {
namespace {

std::optional<QRgb> parseColour(const QString& text) {
    const QString digits = QString(text).remove('#');
    const QColor colour = QColor::fromString('#' + digits);
    return digits.size() == 6 && colour.isValid() ? std::optional(colour.rgb()) : std::nullopt;
}

/// A width alone gives a size with no height.
std::optional<QSize> parseTile(const QString& text) {
    static const QRegularExpression size(R"(^([1-9]\d{0,5})(?:[xX]([1-9]\d{0,5}))?$)");
    const QRegularExpressionMatch match = size.match(text);
    return match.hasMatch() ? std::optional(QSize(match.captured(1).toInt(), match.captured(2).toInt()))
                            : std::nullopt;
}

class BuildCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        art_.describe(syntax);
        syntax.texts(
            "KEY=PICK", options_.picks, "",
            "A pick is column,row or a name;\nA+B+C are frames, and :flip, :cw, :ccw and :half turn one",
            Need::Optional);
        output_.describe(syntax, "A .skn file");
        syntax.parsed("--key", options_.keyColour, parseColour, "RRGGBB", "six hex digits, such as FF00FF",
                      "Make this colour see-through");
        syntax.text("--base", base_, "SKIN", "A skin that supplies what is not picked");
        syntax.flag("--join", options_.join,
                    "Make sixteen walls from Wall, or from Wall_0, Wall_A, Wall_5, Wall_F and Wall_Fill");
        syntax.parsed("--tile", tile_, parseTile, "PX|WxH", "a size such as 32 or 50x40",
                      "The size of the skin's cells; by default what the floor shows");
        syntax.flag("--fit", fit_, "Scale a tall piece or wall down to its cell");
        description_.describe(syntax);
        addAllowOutside(syntax, allowOutside_);
        syntax.examples({"build tiles -o mine.skn --title 'My Skin'",
                         "build sheet.png --cell 32 -o mine.skn Floor=0,0 Goal=1,0 Wall=2,0 Pack=3,0 Man=0,1",
                         "build pack.zip --base pixel --join -o mine.skn Wall=bricks"});
    }

    Result<ExitCode> run() const override {
        SKN_CHECK(checkOutputName(output_.path, sknFormat()));
        SKN_TRY(source, art_.load());
        if (!allowOutside_)
            SKN_CHECK(refuseOutsideFiles(source.path, source.inputs));
        Claim claim{.kind = OutputKind::Skin, .inputs = source.inputs, .force = output_.force};
        BuildOptions options = options_;
        options.encoding = art_.options.encoding;
        options.sizing = fit_ ? Sizing::Fit : Sizing::Stand;
        if (tile_.width() > 0)
            options.tile = tile_.width();
        if (tile_.height() > 0)
            options.tileHeight = tile_.height();
        if (!base_.isEmpty()) {
            SKN_TRY(base, (SkinInput{.name = base_, .allowOutside = allowOutside_}.loadToCopy()));
            options.base = base.skin;
            claim.inputs << base.files();
        }
        Diagnostics diagnostics;
        const Result<SknFile> file = buildSkin(source, options, diagnostics).and_then([&](Skin skin) {
            description_.applyTo(skin.description);
            return builtSknFile(skin, source, options.encoding, output_.path, diagnostics);
        });
        return writeSkinFiles(file.and_then(&SknFile::files), diagnostics, claim);
    }

private:
    ArtInput art_;
    OutputOption output_;
    BuildOptions options_;
    QSize tile_;
    bool fit_ = false;
    QString base_;
    DescriptionOptions description_;
    bool allowOutside_ = false;
};

} // namespace

std::unique_ptr<Command> buildCommand() {
    return std::make_unique<BuildCommand>();
}

} // namespace skn
