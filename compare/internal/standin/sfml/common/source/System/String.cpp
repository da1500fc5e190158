#include <SFML/System/String.hpp>

#include <cstring>
#include <cwchar>

namespace sf {

namespace {

template <typename Unit>
priv::Utf32String widen(const Unit* units, std::size_t count) {
    priv::Utf32String letters(count, 0);
    std::transform(units, units + count, letters.data(),
                   [](Unit unit) { return static_cast<std::make_unsigned_t<Unit>>(unit); });
    return letters;
}

} // namespace

const std::size_t String::InvalidPos;

String::String() = default;

String::String(char letter) : m_letters(widen(&letter, 1)) {}

String::String(char letter, const std::locale& /*locale*/) : String(letter) {}

String::String(wchar_t letter) : m_letters(widen(&letter, 1)) {}

String::String(priv::Letter letter) : m_letters(1, letter) {}

String::String(const char* text)
    : m_letters(widen(text, text != nullptr ? std::strlen(text) : 0)) {}

String::String(const char* text, const std::locale& /*locale*/) : String(text) {}

String::String(const std::string& text) : m_letters(widen(text.data(), text.size())) {}

String::String(const std::string& text, const std::locale& /*locale*/) : String(text) {}

String::String(const wchar_t* text)
    : m_letters(widen(text, text != nullptr ? std::wcslen(text) : 0)) {}

String::String(const std::wstring& text) : m_letters(widen(text.data(), text.size())) {}

String::String(const priv::Letter* text) {
    if (text != nullptr) {
        m_letters = text;
    }
}

String::String(priv::Utf32String text) : m_letters(std::move(text)) {}

#if SFML_VERSION_MAJOR >= 3
String::String(std::string_view text, const std::locale& /*locale*/)
    : m_letters(widen(text.data(), text.size())) {}

String::String(std::wstring_view text) : m_letters(widen(text.data(), text.size())) {}

String::String(std::u32string_view text) : m_letters(text) {}
#endif

String::operator std::string() const {
    return toAnsiString();
}

String::operator std::wstring() const {
    return toWideString();
}

std::string String::toAnsiString(const std::locale& /*locale*/) const {
    std::string text;
    Utf32::toLatin1(begin(), end(), std::back_inserter(text));
    return text;
}

std::wstring String::toWideString() const {
    return {begin(), end()};
}

priv::Utf8String String::toUtf8() const {
    priv::Utf8String text;
    Utf32::toUtf8(begin(), end(), std::back_inserter(text));
    return text;
}

priv::Utf16String String::toUtf16() const {
    priv::Utf16String text;
    Utf32::toUtf16(begin(), end(), std::back_inserter(text));
    return text;
}

priv::Utf32String String::toUtf32() const {
    return m_letters;
}

String& String::operator+=(const String& right) {
    m_letters += right.m_letters;
    return *this;
}

priv::Letter String::operator[](std::size_t index) const {
    return m_letters[index];
}

priv::Letter& String::operator[](std::size_t index) {
    return m_letters[index];
}

void String::clear() {
    m_letters.clear();
}

std::size_t String::getSize() const {
    return m_letters.size();
}

bool String::isEmpty() const {
    return m_letters.empty();
}

void String::erase(std::size_t position, std::size_t count) {
    m_letters.erase(position, count);
}

void String::insert(std::size_t position, const String& text) {
    m_letters.insert(position, text.m_letters);
}

std::size_t String::find(const String& text, std::size_t start) const {
    return m_letters.find(text.m_letters, start);
}

void String::replace(std::size_t position, std::size_t length, const String& replacement) {
    m_letters.replace(position, length, replacement.m_letters);
}

void String::replace(const String& sought, const String& replacement) {
    for (std::size_t at = find(sought); at != InvalidPos;
         at = find(sought, at + replacement.getSize())) {
        replace(at, sought.getSize(), replacement);
    }
}

String String::substring(std::size_t position, std::size_t length) const {
    return m_letters.substr(position, length);
}

const priv::Letter* String::getData() const {
    return m_letters.c_str();
}

String::Iterator String::begin() {
    return m_letters.begin();
}

String::ConstIterator String::begin() const {
    return m_letters.begin();
}

String::Iterator String::end() {
    return m_letters.end();
}

String::ConstIterator String::end() const {
    return m_letters.end();
}

bool operator==(const String& left, const String& right) {
    return left.m_letters == right.m_letters;
}

bool operator!=(const String& left, const String& right) {
    return !(left == right);
}

bool operator<(const String& left, const String& right) {
    return left.m_letters < right.m_letters;
}

bool operator>(const String& left, const String& right) {
    return right < left;
}

bool operator<=(const String& left, const String& right) {
    return !(right < left);
}

bool operator>=(const String& left, const String& right) {
    return !(left < right);
}

String operator+(const String& left, const String& right) {
    String both = left;
    both += right;
    return both;
}

} // namespace sf
