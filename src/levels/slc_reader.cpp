#include "levels/slc_reader.hpp"

#include "io/lines.hpp"
#include "io/text.hpp"
#include "levels/budget.hpp"
#include "levels/pasted_text.hpp"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace skn {
namespace {

int attributesIn(std::string_view tag) {
    int count = 0;
    for (std::size_t at = 0; (at = tag.find_first_of("\"'>", at)) != std::string_view::npos && tag[at] != '>';
         ++count)
        at = std::min(tag.find(tag[at], at + 1), tag.size() - 1) + 1;
    return count;
}

/// Whether a DOCTYPE ends before the next `<`, and so has no declarations or quoted markup of its own.
bool isPlainDoctype(std::string_view part) {
    static const QRegularExpression plain(R"(^(?:[^"'\[>]|"[^"]*"|'[^']*')*+>)");
    return toQString(part.substr(0, 1000)).contains(plain);
}

/// What ends the CDATA section, comment or instruction that `part` opens; null if it opens none.
const char* endOfPlainText(std::string_view part) {
    if (part.starts_with("<![CDATA["))
        return "]]>";
    if (part.starts_with("<?"))
        return "?>";
    return part.starts_with("<!--") ? "-->" : nullptr;
}

/// Refuses, before Qt's parser sees them, the things that would cost it more than linear time or much memory.
Status refuseCostlyXml(const QByteArray& text, const QString& file) {
    constexpr int mostAttributes = 200;
    constexpr qsizetype longestRow = qsizetype{100} * limits::boardSide;
    const auto placeOf = [&](qsizetype at) {
        return Place{file, 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n'))};
    };
    // In a DOCTYPE, a quoted "<!--" could hide declarations, so nothing is passed over after such a one.
    bool maySkip = true;
    for (qsizetype at = text.indexOf('<'), next = 0; at >= 0; at = next) {
        next = text.indexOf('<', at + 1);
        const std::string_view part = viewOf(text).substr(at, next < 0 ? std::string_view::npos : next - at);
        maySkip = maySkip && (!part.starts_with("<!DOCTYPE") || isPlainDoctype(part));
        if (const char* end = endOfPlainText(part); end != nullptr && maySkip) {
            const qsizetype found = text.indexOf(end, at + 2);
            next = found < 0 ? found : text.indexOf('<', found);
            continue;
        }
        if (part.starts_with("<!ENTITY") || part.starts_with("<!ATTLIST"))
            return fail(Code::XmlEntities, placeOf(at),
                        i18n("the file declares XML entities or attributes, which are never expanded; write "
                             "their text out"));
        if (sameName(part.substr(0, 3), "<L>") && std::ssize(part) > longestRow)
            return boardTooLarge(placeOf(at));
        if (!part.starts_with("<!") && attributesIn(part) > mostAttributes)
            return fail(Code::BadXml, placeOf(at),
                        i18n("an element has more than the limit of {} attributes", mostAttributes));
    }
    return {};
}

/// An unreadable level costs far more memory than the few bytes that it takes in a file.
constexpr int mostUnreadable = 100'000;

class SlcParser {
public:
    SlcParser(QIODevice& text, const Legend& legend, const QString& file, ExpansionBudget& budget,
              Diagnostics& diagnostics)
        : xml_(&text), legend_(legend), diagnostics_(diagnostics),
          budget_(budget), collection_{.file = file} {}

    Result<Collection> parse() && {
        const Diagnostics atStart = diagnostics_;
        while (!xml_.atEnd()) {
            xml_.readNext();
            if (xml_.isCharacters())
                otherText_ += xml_.text();
            else
                keepOtherText();
            if (xml_.isStartElement())
                SKN_CHECK(startElement());
            else if (xml_.isEndElement())
                SKN_CHECK(endElement());
            else if (xml_.isComment())
                addRemark(xml_.text());
        }
        appendLines(collection_.remarks, remarks_);
        if (xml_.hasError())
            return fail(Code::BadXml, here(), i18n("the XML is not well formed: {}", xml_.errorString()));
        if (collection_.levelsLeftOut > 0) {
            // So many warnings would crowd out the one that matters.
            diagnostics_ = atStart;
            diagnostics_.warn(
                Code::DamagedBoard, {collection_.file},
                i18n("{} levels cannot be read; only the first {} of them are listed and numbered",
                     unreadable_, mostUnreadable));
        }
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
                i18n("the root element is {}; expected SokobanLevels", quoted(xml_.name().toString())));
        if (depth_ >= limits::groupDepth)
            return fail(Code::GroupsTooDeep, here(),
                        i18n("elements nest deeper than the limit of {}", limits::groupDepth));
        if (isNamed(u"L"))
            return readRow();
        if (isNamed(u"Title") && depth_ == 1) {
            collection_.title = readText().simplified();
            return {};
        }
        if (isNamed(u"Description") || isNamed(u"Email") || isNamed(u"Url")) {
            readNote();
            return {};
        }
        ++depth_;
        otherName_ = xml_.name().toString();
        if (isNamed(u"LevelCollection")) {
            collection_.author = attribute(u"Copyright");
            appendLines(collection_.remarks, std::exchange(remarks_, {}));
            keepOtherAttributes({u"Copyright", u"MaxWidth", u"MaxHeight"}, collection_.remarks);
        } else if (isNamed(u"Level")) {
            level_ = {.line = here().line,
                      .title = attribute(u"Id"),
                      .author = attribute(u"Copyright"),
                      .remarks = std::exchange(remarks_, {})};
            keepOtherAttributes({u"Id", u"Copyright", u"Width", u"Height"}, level_->remarks);
        }
        return {};
    }

    /// What other programs add to the format may be a licence or a solution, so it is kept as a remark.
    void keepOtherText() {
        if (const QStringView text = QStringView(otherText_).trimmed(); !text.isEmpty())
            addRemark(QString(otherName_.isEmpty() ? text.toString() : otherName_ + ": " + text.toString()));
        otherText_.resize(0);
        otherName_.clear();
    }

    void keepOtherAttributes(std::initializer_list<QStringView> known, QString& remarks) const {
        for (const QXmlStreamAttribute& each : xml_.attributes()) {
            const auto isIt = [&each](QStringView name) {
                return each.name().compare(name, Qt::CaseInsensitive) == 0;
            };
            if (std::ranges::none_of(known, isIt) && !each.value().trimmed().isEmpty())
                appendLines(remarks,
                            ' ' + each.name().toString() + ": " + each.value().toString().simplified());
        }
    }

    void addRemark(QStringView text) {
        for (const QStringView line : text.split(u'\n'))
            if (!line.trimmed().isEmpty())
                appendLines(level_ ? level_->remarks : remarks_, ' ' + line.trimmed().toString());
    }

    /// The element's text, with any tags in it left out. Qt's own function recurses without a limit.
    QString readText() {
        QString text;
        for (int open = 1; open > 0 && !xml_.atEnd();) {
            xml_.readNext();
            open += static_cast<int>(xml_.isStartElement()) - static_cast<int>(xml_.isEndElement());
            if (xml_.isCharacters() || xml_.isEntityReference())
                text += xml_.text();
        }
        return text;
    }

    void readNote() {
        QString& notes = level_ ? level_->notes : collection_.notes;
        // The indentation is that of the XML, not of the text.
        QStringList lines = readText().trimmed().split('\n');
        for (QString& line : lines)
            line = line.trimmed();
        appendLines(notes, lines.join('\n'));
    }

    Status readRow() {
        if (!level_)
            return fail(Code::BadXml, here(), i18n("a row (L) stands outside any Level element"));
        const Place place = here();
        asWritten_.push_back(readText().toStdString());
        const std::string text = legend_.appliedTo(asWritten_.back());
        std::string row = asPlainAscii(text).value_or(text);
        if (const auto odd = std::ranges::find_if_not(row, Board::isSquare); odd != row.end()) {
            const QString rest = toQString(std::string_view(odd, row.end()).substr(0, 4));
            setFault(Code::BadRow, place,
                     QT_TR_NOOP("the row on line {} holds {}; expected only #@+$*. and spaces"), place.line,
                     quoted(rest.left(rest.front().isHighSurrogate() ? 2 : 1)));
        }
        rows_.push_back(std::move(row));
        return std::ssize(rows_) > limits::boardSide ? boardTooLarge(here()) : Status{};
    }

    /// The level stays in the list, so that the others keep their numbers. Its first fault is enough.
    template <class... Args>
    void setFault(Code code, const Place& place, Phrase<const Args&...> fault, const Args&... args) {
        if (!level_->fault.empty())
            return;
        level_->fault = fmt::format(fault, args...);
        const QString inOwnLanguage = i18n(fault, args...);
        if (inOwnLanguage != toQString(level_->fault))
            level_->translatedFault = inOwnLanguage;
        diagnostics_.warn(
            code, place,
            diagnostics_.isFull(Severity::Warning)
                ? QString()
                : i18n("level {} cannot be read: {}", collection_.levels.size() + 1, inOwnLanguage));
    }

    Status endElement() {
        --depth_;
        if (!isNamed(u"Level") || !level_)
            return {};
        const Place place{collection_.file, level_->line};
        std::vector<std::string> rows = std::exchange(rows_, {});
        if (auto plain = std::exchange(asWritten_, {}); !legend_.empty() && legend_.wouldSpoil(plain))
            rows = std::move(plain);
        if (level_->fault.empty() && Board::widthOf(rows) == 0)
            setFault(Code::DamagedBoard, place, QT_TR_NOOP("the level on line {} has no rows"), place.line);
        if (level_->fault.empty()) {
            SKN_TRY(board, budget_.makeBoard(rows, place));
            level_->board = std::move(board);
        }
        if (!level_->fault.empty() && ++unreadable_ > mostUnreadable) {
            ++collection_.levelsLeftOut;
            level_.reset();
            return {};
        }
        level_->number = static_cast<int>(collection_.levels.size()) + 1;
        collection_.levels.push_back(*std::exchange(level_, std::nullopt));
        return {};
    }

    QXmlStreamReader xml_;
    const Legend& legend_;
    Diagnostics& diagnostics_;
    ExpansionBudget& budget_;
    Collection collection_;
    std::optional<Level> level_;
    std::vector<std::string> rows_;
    std::vector<std::string> asWritten_; ///< The same rows without the legend.
    QString remarks_;                    ///< Since the last level; they go to the next.
    QString otherName_;                  ///< Of the element that has just been opened.
    QString otherText_;
    int unreadable_ = 0;
    int depth_ = 0;
};

} // namespace

// Qt itself knows only Unicode and Latin-1, and real collections are in Windows code pages too.
QString declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+))");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(256))).captured(1);
    // Bytes in which the declaration can be read like this are not UTF-16, whatever it says.
    return name.startsWith("utf-16", Qt::CaseInsensitive) ? QString() : name;
}

Result<Collection> readSlc(const QByteArray& bytes, const QString& encoding, const QString& file,
                           ExpansionBudget& budget, Diagnostics& diagnostics, const Legend& legend) {
    SKN_TRY(utf8, decodeText(bytes, encoding.isEmpty() ? declaredEncoding(bytes) : encoding, file));
    // Qt counts no lines in a file with CR ends, and refuses the blank lines that editors leave above the
    // declaration.
    utf8.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    SKN_CHECK(refuseCostlyXml(utf8, file));
    // The text is UTF-8 now, whatever it declares.
    static const QRegularExpression declaration(R"(^\s*\K<\?xml\s[^>]*\?>)");
    const QRegularExpressionMatch found = declaration.match(QString::fromLatin1(utf8.left(4096)));
    if (found.hasMatch())
        utf8.replace(found.capturedStart(), found.capturedLength(),
                     QByteArray(found.captured().count('\n'), '\n'));
    // From a device, Qt decodes a piece at a time.
    QBuffer device(&utf8);
    device.open(QIODevice::ReadOnly);
    return SlcParser(device, legend, file, budget, diagnostics).parse();
}

} // namespace skn
