#pragma once
#include <string>
#include <vector>

class ScoreTable
{
public:
	struct Row
	{
		std::string name;
		int score;
	};

	explicit ScoreTable(const std::string& path);
	int insert(int score); // returns the row it got, or -1
	void rename(int row, const std::string& name);
	const std::vector<Row>& rows() const { return m_rows; }

private:
	void sortAndTrim();
	void save() const;

	static constexpr std::size_t MaxRows = 5;
	std::string m_path;
	std::vector<Row> m_rows;
};
