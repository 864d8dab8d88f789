#include "formats/common/settings_tile.hpp"

#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/lines.hpp"
#include "io/text.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace skn {
namespace {

QRect textArea(QSize tile) {
    return {1, 1, std::max(tile.width() - 2, 0), std::max(tile.height() - 3, 0)};
}

QByteArray hiddenBytes(const QImage& tile) {
    const QRect area = textArea(tile.size());
    QByteArray bytes;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb pixel = tile.pixel(x, y);
            for (const int byte : {qBlue(pixel), qGreen(pixel), qRed(pixel)}) {
                if (byte < ' ' && byte != '\t' && byte != '\r' && byte != '\n')
                    return bytes;
                bytes += static_cast<char>(byte);
            }
        }
    }
    return bytes;
}

// A dark texture can hold the byte of a line break by chance, but hardly a word as well.
bool isSettingsText(const QString& text) {
    static const QRegularExpression word("[A-Za-z]{3}");
    return (text.contains('\n') || text.contains('\r')) && text.contains(word) &&
           (text.contains("\r\n") || !hasControlCharacters(text));
}

bool isLicenceHeading(const QString& line) {
    static const QRegularExpression heading(
        R"(^\W*(copyright\b|licen[cs]ed?\b|creative commons|cc[ -]?(0|by)\b|public domain)|^(\(c\)|\x{A9})|)"
        R"(\blicen[cs]e\W*(\(|v?\d|version|$))",
        QRegularExpression::CaseInsensitiveOption);
    return line.contains(heading);
}

class SettingsParser {
public:
    void take(QString line) {
        static const QRegularExpression setting(R"(^([^:=;]+)=(.*)$)");
        static const QRegularExpression closing(R"(^end( *--.*)?$)",
                                                QRegularExpression::CaseInsensitiveOption);
        const bool bracketed = line.startsWith('[') && line.endsWith(']');
        if (std::ranges::none_of(line, [](QChar each) { return each.isLetter(); }))
            return;
        if (std::exchange(isFirstLine_, false) && (bracketed || !isLicenceHeading(line)))
            settings_.description.title = bracketed ? line.sliced(1).chopped(1).trimmed() : line;
        else if (!bracketed && !line.contains(setting) && !line.contains(closing))
            takeCredit(line.startsWith(';') ? line.sliced(1).trimmed() : line);
        if (bracketed)
            section_ = line.toLower();
        else if (const QRegularExpressionMatch match = setting.match(line); match.hasMatch())
            takeSetting(match.captured(1).simplified().toLower(), match.captured(2).trimmed().toLower());
    }

    SheetSettings finish() && {
        Description& description = settings_.description;
        settings_.found = true;
        if (description.title.isEmpty())
            description.title = quotedName_.isEmpty() ? skinLine_ : quotedName_;
        if (description.copyright.isEmpty())
            description.copyright = description.title.section(" by ", 1);
        return std::move(settings_);
    }

private:
    /// Where a licence stands first, the title is a name in quotes or else a short line that speaks of a
    /// skin.
    void lookForTitle(const QString& line) {
        static const QRegularExpression name(R"re(^(?:"([^"]+)".*\bskin\b|(?:title|name|skin):\s*(.+)))re",
                                             QRegularExpression::CaseInsensitiveOption);
        constexpr qsizetype longestTitle = 60;
        if (const QRegularExpressionMatch match = name.match(line); quotedName_.isEmpty())
            quotedName_ = match.captured(1) + match.captured(2);
        if (skinLine_.isEmpty() && line.size() <= longestTitle &&
            line.contains("skin", Qt::CaseInsensitive) && !line.endsWith('.') && !isLicenceHeading(line))
            skinLine_ = line;
    }

    void takeCredit(const QString& line) {
        lookForTitle(line);
        const QString label = line.section(':', 0, 0).trimmed().toLower();
        const QString value = line.section(':', 1).trimmed();
        if (label == "email" && settings_.description.email.isEmpty())
            settings_.description.email = value;
        else if (label == "website" && settings_.description.url.isEmpty())
            settings_.description.url = value;
        else
            addCredit(label == "copyright" ? value : line);
    }

    void addCredit(const QString& line) {

        QString& credits = settings_.description.copyright;
        credits += credits.isEmpty() ? line : (sentenceGoesOn_ ? " " : "; ") + line;
        sentenceGoesOn_ = line.endsWith(':') || line.endsWith(',');
    }

    void takeSetting(const QString& key, const QString& value) {
        const int number = std::clamp(value.toInt(), 0, limits::tileSide);
        if (key == "directional player")
            settings_.directional = value == "yes";
        else if (key == "wall type")
            settings_.oldWallLayout = value == "4x4";
        else if (key == "background color tolerance (%)")
            settings_.tolerance = std::clamp(number, settings_.tolerance.value_or(0), 100);
        else if (section_.contains("outer wall trimming") || section_.contains("outer wall razor"))
            takeTrim(key, number);
    }

    void takeTrim(const QString& side, int pixels) {
        settings_.trim = {side == "left" ? pixels : settings_.trim.left(),
                          side == "top" ? pixels : settings_.trim.top(),
                          side == "right" ? pixels : settings_.trim.right(),
                          side == "bottom" ? pixels : settings_.trim.bottom()};
    }

    SheetSettings settings_;
    QString section_;
    QString quotedName_;
    QString skinLine_;
    bool isFirstLine_ = true;
    bool sentenceGoesOn_ = false;
};

QString settingsText(const SheetSettings& settings) {
    const Description& description = settings.description;
    // Readers take the first line with a letter for the title.
    const bool hasLetter = std::ranges::any_of(description.title, [](QChar each) { return each.isLetter(); });
    QString text = qformat("[{}{}]\r\n", hasLetter ? "" : "Skin ", singleLine(description.title));
    for (const auto& [label, value] : {std::pair("Copyright", description.credit()),
                                       {"Email", description.email},
                                       {"Website", description.url}})
        if (!value.isEmpty())
            text += qformat("{}: {}\r\n", label, singleLine(value));
    // Without it, Sokoban YASC has to guess how the walls are laid out.
    text += "Wall type=3x2\r\n";
    if (settings.directional)
        text += "Directional player=yes\r\n";
    if (settings.tolerance)
        text += qformat("Background color tolerance (%)={}\r\n", *settings.tolerance);
    if (const QMargins trim = settings.trim; !trim.isNull())
        text += qformat("[Graphics - Board - Figures - Wall - Outer wall trimming, "
                        "pixels]\r\nLeft={}\r\nTop={}\r\nRight={}\r\nBottom={}\r\n",
                        trim.left(), trim.top(), trim.right(), trim.bottom());
    return text;
}

} // namespace

SheetSettings readSettingsTile(const QImage& tile, const QString& encoding) {
    const QByteArray utf8 = decodeText(hiddenBytes(tile), encoding, {}).value_or(QByteArray());
    if (!isSettingsText(QString::fromUtf8(utf8)))
        return {};
    SettingsParser parser;
    LineReader lines(viewOf(utf8));
    while (const std::optional<Line> line = lines.next())
        parser.take(toQString(line->text).trimmed());
    return std::move(parser).finish();
}

bool holdsSettings(const QImage& picture, QRect area) {
    constexpr int enoughPixels = 1024;
    area.setHeight(std::min(area.height(), enoughPixels / area.width() + 4));
    const QByteArray bytes = hiddenBytes(picture.copy(area));
    return bytes.count("\r\n") >= 2 && isSettingsText(QString::fromLatin1(bytes));
}

std::optional<QImage> makeSettingsTile(const SheetSettings& settings, QSize size) {
    const QRect area = textArea(size);
    const QByteArray bytes = encodeText(settingsText(settings).toUtf8()) + QByteArray(3, '\0');
    const auto pixels = static_cast<int>(bytes.size() / 3);
    if (pixels > area.width() * area.height())
        return std::nullopt;
    QImage tile = blankImage(size);
    tile.fill(Qt::black);
    for (int index = 0; index < pixels; ++index) {
        const char* three = bytes.constData() + qsizetype{3} * index;
        tile.setPixel(area.topLeft() + QPoint(index % area.width(), index / area.width()),
                      qRgb(three[2], three[1], three[0]));
    }
    return tile;
}

} // namespace skn
