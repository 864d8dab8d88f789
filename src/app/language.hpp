#pragma once

#include <QLocale>
#include <QMainWindow>
#include <QTranslator>

#include <vector>

namespace skn {

class MessageBar;

struct Language {
    QString code; ///< As in "de" or "zh_CN".
    QString name; ///< In the language itself.
};

/// English, and each translation that is built in.
std::vector<Language> languages();

/// The code of the first of the system's languages that we have. One in another script does not count.
QString languageFor(const QStringList& uiLanguages);

/// While it lives, new texts are in this language, those of Qt included.
class InLanguage {
public:
    /// A code that is empty or unknown stands for the system's language.
    explicit InLanguage(const QString& code);
    ~InLanguage();
    Q_DISABLE_COPY_MOVE(InLanguage)

    bool isEnglish() const { return ours_.isEmpty(); }

private:
    QLocale localeBefore_;
    QTranslator ours_;
    QTranslator ofQt_;
};

/// Adds the menu that chooses the language of the next start.
void addLanguageMenu(QMainWindow& window, MessageBar& messages);

} // namespace skn
