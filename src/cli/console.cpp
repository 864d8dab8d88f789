#include "cli/console.hpp"

#include "cli/option_advice.hpp"
#include "io/system.hpp"

#include <QJsonDocument>

#include <cstdio>

namespace skn {
namespace {

// JSON lets the control characters from U+007F on stand as they are, but a terminal obeys them.
QString jsonText(const QJsonObject& object, QJsonDocument::JsonFormat format) {
    QString safe;
    for (const QChar character : QString::fromUtf8(QJsonDocument(object).toJson(format))) {
        if (character.unicode() >= 0x7F && character.unicode() <= 0x9F)
            safe += qformat("\\u{:04x}", static_cast<int>(character.unicode()));
        else
            safe += character;
    }
    return safe;
}

} // namespace

void printLine(const QString& line) {
    os::writeText(stdout, printable(line) + '\n');
}

void printJson(const QJsonObject& object) {
    os::writeText(stdout, jsonText(object, QJsonDocument::Indented));
}

QString jsonLine(const QJsonObject& object) {
    return jsonText(object, QJsonDocument::Compact);
}

void report(const Diagnostic& diagnostic, WithCode withCode) {
    os::writeText(stderr,
                  withAdvice(diagnostic).toString() +
                      (withCode == WithCode::Yes ? qformat(" [{}]\n", nameOf(diagnostic.code)) : "\n"));
}

void note(const QString& text) {
    os::writeText(stderr, "sknkit: note: " + printable(text) + '\n');
}

void report(const Diagnostics& diagnostics, UsesText usesText) {
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity != Severity::Advice &&
            (usesText == UsesText::Yes || diagnostic.code != Code::ControlCharacters))
            report(diagnostic);
}

ExitCode finishBatch(const std::vector<Diagnostic>& errors) {
    for (const Diagnostic& error : errors)
        report(error);
    return errors.empty() ? ExitCode::Done : ExitCode::Failed;
}

ProgressBar::ProgressBar() : onTerminal_(os::isTerminal(stderr)) {
    sinceShown_.start();
}

ProgressBar::~ProgressBar() {
    clear();
}

Progress ProgressBar::callback() {
    return [this](qsizetype done, qsizetype total) { done == total ? clear() : show(done, total); };
}

void ProgressBar::show(qsizetype done, qsizetype total) {
    constexpr int width = 30;
    if (!onTerminal_ || sinceShown_.elapsed() < (visible_ ? 100 : 500))
        return;
    os::writeText(stderr,
                  qformat("\r[{:<{}}] {} of {}", std::string(width * done / total, '#'), width, done, total));
    visible_ = true;
    sinceShown_.restart();
}

void ProgressBar::clear() {
    if (std::exchange(visible_, false))
        os::writeText(stderr, '\r' + QString(70, ' ') + '\r');
}

} // namespace skn
