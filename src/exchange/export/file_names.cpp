#include "exchange/export/file_names.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace arcwright {

std::string safeFileName(std::string_view name) {
    constexpr qsizetype mostLetters = 60;  // of up to 3 bytes, where 255 are allowed
    static const QRegularExpression unsafe(
        R"([<>:"/\\|?*\p{C}\p{Zl}\p{Zp}]|^[. ]|[. ~]$|\.(?=\.))");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString safe = QString::fromUtf8(name.data(), std::ssize(name)).left(mostLetters);
    if (safe.isEmpty() || safe.back().isHighSurrogate()) safe = safe.left(safe.size() - 1) + '_';
    safe.replace(unsafe, "_");
    return (safe.contains(device) ? '_' + safe : safe).toStdString();
}

QString foldedName(const std::string& name) {
    return QString::fromStdString(name)
        .normalized(QString::NormalizationForm_D)
        .toUpper()
        .toCaseFolded();
}

std::vector<std::string> safeAndDistinct(const std::vector<std::string>& names,
                                         std::string (*makeSafe)(std::string_view),
                                         const std::map<std::string, std::string>& reserved) {
    std::map<QString, std::string> owners;
    for (const auto& [safe, name] : reserved) owners.emplace(foldedName(safe), name);
    const auto claim = [&](const std::string& safe, const std::string& name) {
        return owners.emplace(foldedName(safe), name).first->second == name;
    };
    std::vector<std::string> safe(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (makeSafe(names[index]) == names[index] && claim(names[index], names[index]))
            safe[index] = names[index];
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!safe[index].empty()) continue;
        safe[index] = makeSafe(names[index]);
        while (!claim(safe[index], names[index])) safe[index] += '_' + digestOf(names[index], 6);
    }
    return safe;
}

std::string stringLiteral(std::string_view text) {
    QString literal;
    for (const QChar letter : QString::fromUtf8(text.data(), std::ssize(text))) {
        const bool isPlain =
            letter.isSurrogate() || (letter.isPrint() && (letter == ' ' || !letter.isSpace()));
        if (letter == '"' || letter == '\\') literal += '\\';
        if (isPlain) {
            literal += letter;
        } else {
            // Godot's strings can't hold a null.
            literal += QString::asprintf("\\u%04X", letter.isNull() ? 0xFFFDU : letter.unicode());
        }
    }
    return '"' + literal.toStdString() + '"';
}

std::string digestOf(std::string_view bytes, int digits) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)),
                                    QCryptographicHash::Sha256)
        .toHex()
        .left(digits)
        .toStdString();
}

}  // namespace arcwright
