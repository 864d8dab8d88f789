#include "authoring/screenshot.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "cli/skin_output.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "game/solution_exchange.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/scaling.hpp"
#include "vision/capture.hpp"

#include <QJsonArray>

namespace skn {
namespace {

Result<QImage> readScreenshot(const QString& path) {
    return path == "-" ? readStandardInput().and_then(
                             [](const QByteArray& bytes) { return decodeImage(bytes, {"standard input"}); })
                       : readImage(path);
}

/// Reports the doubts.
Result<Scan> scanned(const QImage& screenshot, const QString& path) {
    SKN_TRY(scan, scanScreenshot(screenshot, {path}));
    Diagnostics doubts;
    warnOfDoubts(scan, {path}, doubts);
    report(doubts);
    return std::move(scan);
}

QJsonObject scanJson(const Scan& scan) {
    QJsonArray rows;
    for (const std::string& row : scan.board.rows())
        rows << QString::fromStdString(row);
    QJsonArray doubts;
    for (const Scan::Doubt& doubt : scan.doubts)
        doubts << QJsonObject{{"column", doubt.cell.x},
                              {"row", doubt.cell.y},
                              {"could_be", QString::fromStdString(doubt.couldBe)}};
    const auto pixels = [](double value) { return std::round(value * 100) / 100; };
    return {{"board", rows},
            {"sure", scan.isSure()},
            {"doubts", doubts},
            {"x", pixels(scan.grid.origin.x())},
            {"y", pixels(scan.grid.origin.y())},
            {"cell_width", pixels(scan.grid.cell.width())},
            {"cell_height", pixels(scan.grid.cell.height())}};
}

class ScanCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.text("PICTURE", picture_, "", "A screenshot of a level, or - for standard input",
                    Need::Required);
        output_.describe(syntax, "A sok, xsb, txt or slc file; by default the board is printed",
                         Need::Optional);
        syntax.text("--skin-out", skinPath_, "OUT.skn", "Also write the picture's look as a skin");
        addJson(syntax, json_);
        syntax.examples({"scan shot.png", "scan shot.jpg -o level.sok --skin-out look.skn",
                         "scan shot.png | sknkit solve -"});
    }

    Result<ExitCode> run() const override {
        if (skinPath_ == "-" || (output_.isStandardOutput() && json_))
            return wrongUsage("only the level or the JSON can go to standard output");
        const std::optional<LevelFormat> format = output_.isStandardOutput() || output_.path.isEmpty()
                                                      ? LevelFormat::Sok
                                                      : levelFormatOf(output_.path);
        if (!format)
            return wrongUsage(qformat("-o is {}; expected a name that ends in .sok, .xsb, .txt or .slc, or -",
                                      quoted(output_.path)));
        SKN_CHECK(checkOutputName(skinPath_, sknFormat()));
        SKN_TRY(screenshot, readScreenshot(picture_));
        SKN_TRY(scan, scanned(screenshot, picture_));

        Diagnostics diagnostics;
        SKN_TRY(levelFiles, output_.path.isEmpty() ? FileSet() : filesOfLevel(scan, *format, diagnostics));
        SKN_TRY(lookFiles, skinPath_.isEmpty() ? FileSet() : filesOfLook(screenshot, scan, diagnostics));
        report(diagnostics);
        const Claim ofLevel{.kind = OutputKind::Levels, .inputs = {picture_}, .force = output_.force};
        const Claim ofLook{.kind = OutputKind::Skin, .inputs = {picture_}, .force = output_.force};
        // Neither is written if the other is refused.
        if (const std::vector<Diagnostic> refusals = refusalsOf(lookFiles, ofLook); !refusals.empty())
            return finishBatch(refusals);
        SKN_CHECK(levelFiles.empty() ? Status() : writeFiles(levelFiles, ofLevel));
        SKN_CHECK(lookFiles.empty() ? Status() : writeFiles(lookFiles, ofLook));
        if (json_)
            printJson(scanJson(scan));
        else if (output_.path.isEmpty())
            for (const std::string& row : scan.board.rows())
                printLine(QString::fromStdString(row));
        return ExitCode::Done;
    }

private:
    Result<FileSet> filesOfLevel(const Scan& scan, LevelFormat format, Diagnostics& diagnostics) const {
        LevelDocument document;
        document.collection.levels = {levelOf(scan, picture_ == "-" ? QString() : stemOf(picture_))};
        SKN_TRY(bytes, document.bytes(format, output_.path, diagnostics));
        if (!output_.force && !output_.isStandardOutput())
            SKN_CHECK(refuseLosingWork(output_.path, bytes));
        return FileSet{{output_.path, bytes}};
    }

    Result<FileSet> filesOfLook(const QImage& screenshot, const Scan& scan, Diagnostics& diagnostics) const {
        SKN_TRY(skin, captureSkin(screenshot, scan, {picture_}, diagnostics));
        skin.description.title = stemOf(skinPath_);
        return skinFiles(skin, sknFormat(), skinPath_, diagnostics);
    }

    QString picture_;
    OutputOption output_;
    QString skinPath_;
    bool json_ = false;
};

class CaptureCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.text("PICTURE", picture_, "", "A screenshot of a level", Need::Required);
        syntax.text("--levels", levels_.source, "LEVELS",
                    "The file of the level, if the picture shows its start and `scan` cannot read it");
        addEncoding(syntax, levels_.options.encoding);
        addLegend(syntax, levels_.options.legend);
        addOneLevel(syntax, level_);
        addTile(syntax, tile_);
        description_.describe(syntax);
        output_.describe(syntax, "A .skn file");
        syntax.examples(
            {"capture shot.png -o mine.skn", "capture shot.png --levels levels.sok --level 3 -o mine.skn"});
    }

    Result<ExitCode> run() const override {
        if (level_ && levels_.source.isEmpty())
            return wrongUsage("--level chooses a level of --levels, which is missing");
        SKN_CHECK(checkOutputName(output_.path, sknFormat()));
        Diagnostics diagnostics;
        SKN_TRY(captured, capture(diagnostics));
        SKN_TRY(tileSize, chooseTileSize(captured, tile_));
        SKN_TRY(skin, resizedSkin(captured, tileSize));
        skin.description.title = stemOf(output_.path);
        description_.applyTo(skin.description);
        const Result<FileSet> files = skinFiles(skin, sknFormat(), output_.path, diagnostics);
        return writeSkinFiles(
            files, diagnostics,
            {.kind = OutputKind::Skin, .inputs = {picture_, levels_.source}, .force = output_.force});
    }

private:
    Result<Skin> capture(Diagnostics& diagnostics) const {
        SKN_TRY(screenshot, readScreenshot(picture_));
        if (levels_.source.isEmpty()) {
            SKN_TRY(scan, scanned(screenshot, picture_));
            return captureSkin(screenshot, scan, {picture_}, diagnostics);
        }
        SKN_TRY(collection, levels_.load(UsesText::No));
        SKN_TRY(level, selectOneLevel(collection, level_));
        return captureSkin(screenshot, level->board, {picture_}, diagnostics);
    }

    QString picture_;
    LevelsInput levels_;
    std::optional<QString> level_;
    std::optional<int> tile_;
    DescriptionOptions description_;
    OutputOption output_;
};

} // namespace

std::unique_ptr<Command> scanCommand() {
    return std::make_unique<ScanCommand>();
}

std::unique_ptr<Command> captureCommand() {
    return std::make_unique<CaptureCommand>();
}

} // namespace skn
