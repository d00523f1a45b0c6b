// The link's address, where a game's development build finds it and version control doesn't.
#pragma once

#include <QString>

#include <optional>

namespace arcwright {

// In the Godot, Unity or Unreal project that the path is in, if it is in one.
std::optional<QString> addressPathFor(const QString& pathInProject);

// The file is there for as long as this is. Only its user can read it.
class AddressFile {
public:
    AddressFile(QString path, const QString& address);  // it throws a FileError
    AddressFile(const AddressFile&) = delete;
    AddressFile& operator=(const AddressFile&) = delete;
    ~AddressFile();

    const QString& path() const { return m_path; }

private:
    QString m_path;
    QByteArray m_contents;
};

}  // namespace arcwright
