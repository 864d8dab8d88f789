#include "authoring/building.hpp"
#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/skin_output.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "slicing/sources.hpp"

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

QStringList layoutIds() {
    QStringList ids;
    for (const WallLayout layout : allWallLayouts())
        ids << idOf(layout);
    return ids;
}

std::optional<WallLayout> parseLayout(const QString& text) {
    const qsizetype index = layoutIds().indexOf(text.toLower());
    return index < 0 ? std::nullopt : std::optional(allWallLayouts()[index]);
}

/// A word that is neither is taken for what it looks like, so that the error fits it.
bool isSource(const QString& word) {
    return pathExists(word) || (!word.contains('=') && (word.contains('.') || word.contains('/')));
}

class BuildCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        art_.describe(syntax);
        syntax.texts("PICKS", words_, "",
                     "Further sources, and picks as KEY=PICK.\n"
                     "A pick is a name, a cell (3,0), a block (3,0-3,1) or pixels\n"
                     "(@48,0,16x28), after its source's name if there are several (hero/3,0).\n"
                     "A+B+C are frames, and :flip, :cw, :ccw and :half turn one.\n"
                     "Walls takes an autotile, and Walk a character sheet",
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
        syntax.parsed("--layout", options_.layout, parseLayout, "NAME",
                      "one of " + layoutIds().join(", ").toStdString(),
                      "The layout of the block for Walls; by default what its art shows");
        syntax.parsed("--rows", rows_, parseRowOrder, "ORDER",
                      "directions such as up,left,down,right, each once",
                      "The rows of the block for Walk; by default down,left,right,up");
        syntax.parsed("--columns", columns_, parseRowOrder, "ORDER",
                      "directions such as up,left,down,right, each once",
                      "The same for a block that has a column for each direction");
        description_.describe(syntax);
        addAllowOutside(syntax, allowOutside_);
        syntax.examples({"build tiles -o mine.skn --title 'My Skin'",
                         "build sheet.png --cell 32 -o mine.skn Floor=0,0 Goal=1,0 Wall=2,0 Pack=3,0 Man=0,1",
                         "build pack.zip --base pixel --join -o mine.skn Wall=bricks",
                         "build tiles.png hero.png --cell 16 --cell hero=16x32 --base pixel -o mine.skn "
                         "Walls=tiles/0,1-2,3 Walk=hero/0,0-2,3"});
    }

    Result<ExitCode> run() const override {
        SKN_CHECK(checkOutputName(output_.path, sknFormat()));
        if (rows_ && columns_)
            return wrongUsage("the directions are either --rows or --columns; give only one");
        BuildOptions options = options_;
        options.rows = rows_.value_or(columns_.value_or(usualRowOrder()));
        options.walksInColumns = columns_.has_value();
        QStringList further;
        for (const QString& word : words_)
            (isSource(word) ? further : options.picks) << word;
        SKN_TRY(sources, art_.load(further));
        if (!allowOutside_)
            for (const ArtSource& each : sources)
                SKN_CHECK(refuseOutsideFiles(each.path, each.inputs));
        SKN_TRY(source, joinSources(std::move(sources)));
        Claim claim{.kind = OutputKind::Skin, .inputs = source.inputs, .force = output_.force};
        options.encoding = art_.encoding;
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
    QStringList words_;
    std::optional<RowOrder> rows_;
    std::optional<RowOrder> columns_;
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
