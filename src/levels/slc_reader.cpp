#include "levels/slc_reader.hpp"

#include "io/lines.hpp"
#include "io/text.hpp"
#include "levels/budget.hpp"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace skn {
namespace {

// Qt itself knows only Unicode and Latin-1, and real collections are in Windows code pages too.
QString declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+))");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(256))).captured(1);
    // Bytes in which the declaration can be read like this are not UTF-16, whatever it says.
    return name.startsWith("utf-16", Qt::CaseInsensitive) ? QString() : name;
}

int attributesIn(std::string_view tag) {
    int count = 0;
    for (std::size_t at = 0; (at = tag.find_first_of("\"'>", at)) != std::string_view::npos && tag[at] != '>';
         ++count)
        at = std::min(tag.find(tag[at], at + 1), tag.size() - 1) + 1;
    return count;
}

/// Refuses, before Qt's parser sees them, the things that would cost it more than linear time or much memory.
Status refuseCostlyXml(const QByteArray& text, const QString& file) {
    constexpr int mostAttributes = 200;
    constexpr qsizetype longestRow = qsizetype{100} * limits::boardSide;
    const auto placeOf = [&](qsizetype at) {
        return Place{file, 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n'))};
    };
    for (qsizetype at = text.indexOf('<'), next = 0; at >= 0; at = next) {
        next = text.indexOf('<', at + 1);
        const std::string_view part = viewOf(text).substr(at, next < 0 ? std::string_view::npos : next - at);
        if (part.starts_with("<!ENTITY") || part.starts_with("<!ATTLIST"))
            return fail(Code::XmlEntities, placeOf(at),
                        "the file declares XML entities or attributes, which are never expanded; write their "
                        "text out");
        if (sameName(part.substr(0, 3), "<L>") && std::ssize(part) > longestRow)
            return boardTooLarge(placeOf(at));
        if (!part.starts_with("<!") && attributesIn(part) > mostAttributes)
            return fail(Code::BadXml, placeOf(at),
                        qformat("an element has more than the limit of {} attributes", mostAttributes));
    }
    return {};
}

class SlcParser {
public:
    SlcParser(const QString& text, const QString& file, ExpansionBudget& budget, Diagnostics& diagnostics)
        : xml_(text), diagnostics_(diagnostics), budget_(budget), collection_{.file = file} {}

    Result<Collection> parse() && {
        while (!xml_.atEnd()) {
            xml_.readNext();

            if (xml_.isStartElement())
                SKN_CHECK(startElement());
            else if (xml_.isEndElement())
                SKN_CHECK(endElement());
        }
        if (xml_.hasError())
            return fail(Code::BadXml, here(), "the XML is not well formed: " + xml_.errorString());
        return std::move(collection_);
    }

private:
    Place here() const { return {collection_.file, static_cast<int>(xml_.lineNumber())}; }
    bool isNamed(QStringView name) const { return xml_.name().compare(name, Qt::CaseInsensitive) == 0; }

    QString attribute(QStringView name) const {
        for (const QXmlStreamAttribute& attribute : xml_.attributes())
            if (attribute.name().compare(name, Qt::CaseInsensitive) == 0)
                return attribute.value().trimmed().toString();
        return {};
    }

    Status startElement() {
        if (depth_ == 0 && !isNamed(u"SokobanLevels"))
            return fail(
                Code::BadXml, here(),
                qformat("the root element is {}; expected SokobanLevels", quoted(xml_.name().toString())));
        if (depth_ >= limits::groupDepth)
            return fail(Code::GroupsTooDeep, here(),
                        qformat("elements nest deeper than the limit of {}", limits::groupDepth));
        if (isNamed(u"L"))
            return readRow();
        if (isNamed(u"Title") && depth_ == 1) {
            collection_.title = xml_.readElementText().simplified();
            return {};
        }
        ++depth_;
        if (isNamed(u"LevelCollection"))
            collection_.author = attribute(u"Copyright");
        else if (isNamed(u"Level"))
            level_ = {.line = here().line, .title = attribute(u"Id"), .author = attribute(u"Copyright")};
        return {};
    }

    Status readRow() {
        if (!level_)
            return fail(Code::BadXml, here(), "a row (L) stands outside any Level element");
        const QString row = xml_.readElementText().replace(QChar::Nbsp, ' ');
        const auto* odd =
            std::ranges::find_if_not(row, [](QChar square) { return Board::isSquare(square.toLatin1()); });
        if (odd != row.end())
            return fail(Code::BadRow, here(),
                        qformat("the row holds {}; expected only #@+$*. and spaces", quoted(*odd)));
        rows_.push_back(row.toStdString());
        return std::ssize(rows_) > limits::boardSide ? boardTooLarge(here()) : Status{};
    }

    Status endElement() {
        --depth_;
        if (!isNamed(u"Level") || !level_)
            return {};
        const Place place{collection_.file, level_->line};
        SKN_TRY(board, budget_.makeBoard(std::exchange(rows_, {}), place));
        Level level = *std::exchange(level_, std::nullopt);
        if (board.width() == 0) {
            diagnostics_.warn(Code::DamagedBoard, place,
                              qformat("the level {} has no rows and is skipped", quoted(level.title)));
            return {};
        }
        level.number = static_cast<int>(collection_.levels.size()) + 1;
        level.board = std::move(board);
        collection_.levels.push_back(std::move(level));
        return {};
    }

    QXmlStreamReader xml_;
    Diagnostics& diagnostics_;
    ExpansionBudget& budget_;
    Collection collection_;
    std::optional<Level> level_;
    std::vector<std::string> rows_;
    int depth_ = 0;
};

} // namespace

Result<Collection> readSlc(const QByteArray& bytes, const QString& encoding, const QString& file,
                           ExpansionBudget& budget, Diagnostics& diagnostics) {
    SKN_TRY(utf8, decodeText(bytes, encoding.isEmpty() ? declaredEncoding(bytes) : encoding, file));
    // Qt counts no lines in a file with CR ends, and refuses the blank lines that editors leave above the
    // declaration.
    utf8.replace("\r\n", "\n").replace('\r', '\n');
    SKN_CHECK(refuseCostlyXml(utf8, file));
    QString text = QString::fromUtf8(std::exchange(utf8, {}));
    static const QRegularExpression declaration(R"(^\s*\K<\?xml\s[^>\n]*\?>)");
    return SlcParser(text.remove(declaration), file, budget, diagnostics).parse();
}

} // namespace skn
