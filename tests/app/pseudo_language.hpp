#pragma once

#include <QTranslator>
#include <QWidget>

namespace skn::test {

/// While it lives, every text is 40% longer, stands in brackets, and has no plain Latin letter.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage();

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;
    bool isEmpty() const override { return false; }
};

/// The texts in a window that have plain Latin words in them, besides the user's own `data`.
QStringList untranslatedIn(const QWidget& window, QStringList data);
/// The texts that have less room than they need, and the window itself if a laptop's screen is too narrow.
QStringList cutOffIn(const QWidget& window);

inline constexpr int laptopWidth = 1366;

} // namespace skn::test
