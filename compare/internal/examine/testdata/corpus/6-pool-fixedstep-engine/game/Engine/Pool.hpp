#pragma once
#include <vector>

// Grows on demand and never frees during a game. Inactive objects are handed out again.
template <class Base>
class Pool
{
public:
	Pool() = default;
	Pool(const Pool&) = delete;
	Pool& operator=(const Pool&) = delete;

	~Pool()
	{
		for (Base* item : mItems)
			delete item;
	}

	template <class T>
	T* Acquire()
	{
		for (Base* item : mItems)
		{
			if (item->IsActive())
				continue;
			if (T* match = dynamic_cast<T*>(item))
				return match;
		}
		T* fresh = new T();
		mItems.push_back(fresh);
		return fresh;
	}

	auto begin() const { return mItems.begin(); }
	auto end() const { return mItems.end(); }

private:
	std::vector<Base*> mItems;
};
